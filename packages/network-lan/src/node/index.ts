// The TCP `Network` for Node. The app loads this file at start-up, so it imports only types from
// the rest of the package, which loads when co-op is opened.
export { tcpNetwork } from './tcp-network.ts';
