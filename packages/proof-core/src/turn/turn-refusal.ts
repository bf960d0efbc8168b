/**
 * Thrown to stop a turn part-way, when it passes a limit or a mechanic fails. The message is for
 * the player. The board must then be reverted or thrown away.
 */
export class TurnRefusal extends Error {
  readonly reason: 'limit' | 'mechanic_failed';

  constructor(reason: TurnRefusal['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}
