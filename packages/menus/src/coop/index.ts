// The screens that lead to a co-op match. They are a separate entry, so they can load on demand.
export { createCodeScene } from './code-scene.ts';
export { createCoopMenuScene, type JoinStart } from './coop-menu-scene.ts';
export {
  createConnectingScene,
  createDisconnectedScene,
  joinAgainEntry,
} from './disconnected-scene.ts';
export { createGuestLobbyScene } from './guest-lobby-scene.ts';
export { createHostLobbyScene } from './host-lobby-scene.ts';
