/** Choices made before co-op starts, such as on the command line. The rest are stored or default. */
export interface CoopOptions {
  name?: string;
  gladiator?: string;
  difficulty?: string;
  /** Without one, each match gets a random seed. */
  seed?: string;
  firstWave?: number;
  port?: number;
  code?: string;
}

/** How co-op begins: at its menu, or by hosting or joining at once. */
export type CoopStart =
  | { type: 'menu'; options: CoopOptions }
  | { type: 'host'; options: CoopOptions }
  /** `address` may be a lobby's link. Without one, the nearby games are listed. */
  | { type: 'join'; options: CoopOptions; address?: string; spectate: boolean };
