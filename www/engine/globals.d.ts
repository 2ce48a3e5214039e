/** The bundled worker script, put in by the build. */
declare const WORKER_SOURCE: string;
