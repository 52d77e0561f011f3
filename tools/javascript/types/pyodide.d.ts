// What Pyodide's two scripts define in the worker.

declare function loadPyodide(options: Record<string, unknown>): Promise<any>;
declare var _createPyodideModule: (settings: any) => Promise<any>;
