// The app may load this entry at start-up, so it imports only types from the rest of the package.
export { tcpNetwork } from './tcp-network.ts';
