// What the host's and the guest's side of a co-op game have in common.
import type { Scene, SceneRequest } from '@void-gladiator/protocol';
import type { Services } from '../services.ts';

/** The client's services, and the ways in which co-op changes what is on screen. */
export interface CoopContext extends Services {
  /** Changes co-op's scene. A screen that is open over it, such as Settings, stays open. */
  show(scene: Scene): void;
  /** Sets a message to print when the program ends, in place of any earlier one. */
  setExitMessage(message: string): void;
}

/** The requests that move a connected game between its lobby and its matches. */
export type CoopFlowRequest = Extract<
  SceneRequest,
  { type: 'start_match' | 'finish_run' | 'show_lobby' }
>;

/** Takes a host or a guest from the lobby, through a match and game over, and back. */
export interface CoopFlow {
  /** Called before every tick, even while another screen is open or the window is too small. */
  beforeTick(isWindowLargeEnough: boolean): void;
  handle(request: CoopFlowRequest): void;
  /** Closes the connection without waiting for anything, since the program may be exiting. */
  close(): void;
}
