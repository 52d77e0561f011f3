// What the page uses of the module that `cozypaw build web` fetches.

export const registerAacEncoder: any;
