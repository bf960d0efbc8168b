/** `vite.config.js` builds this module. */
declare module 'virtual:replay-player' {
  const player: import('@void-gladiator/clips').ReplayPlayer;
  export default player;
}
