// The module that `cozypaw build web` writes beside the page's own.

declare const build: { serviceWorker: boolean; bytes: number; sounds: Record<string, any> };
export default build;
