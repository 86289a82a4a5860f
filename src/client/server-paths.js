/** The paths that the server answers itself. Every other is the client's. */
export const SERVER_PATHS = /^\/(api|games|socket\.io|healthz|metrics)([/?]|$)/i;
