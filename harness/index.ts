// `turnkeep/harness`. Each export is a lasting promise.
export { startServer, type Server, type ServerOptions } from './server.ts';
