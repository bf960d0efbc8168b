// The link between a hosting game and its guests.
export type { Transport } from './transport.ts';
