// What the page uses of the module that `cozypaw build web` fetches.

export const Output: any;
export const BufferTarget: any;
export const CanvasSource: any;
export const AudioBufferSource: any;
export const Mp4OutputFormat: any;
export const WebMOutputFormat: any;
export const canEncodeVideo: any;
export const canEncodeAudio: any;
export const getFirstEncodableVideoCodec: any;
export const getFirstEncodableAudioCodec: any;
