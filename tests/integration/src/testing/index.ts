// The test support that tests/e2e shares with tests/integration.
export { openLobby, startMatch } from './coop-lobby.ts';
export {
  confirmUntil,
  KEY,
  pressAndWait,
  pressUntilText,
  quitFromFight,
  quitFromPause,
  selectEntry,
  standUntilGameOver,
  startFight,
} from './player-actions.ts';
export { FAST_CLOCK, signalAtFirstWrite } from './preloads/index.ts';
export { LOOPBACK, test } from './sandbox.ts';
export { FIGHT_SCREEN, GAME_OVER, NONZERO_SCORE, PAUSED, TITLE_SCREEN } from './screen-text.ts';
export {
  findSoundLibrary,
  installWithSoundLibrary,
  IS_LINUX,
  SOUND_LIBRARY,
} from './sound-library.ts';
export { countInOutput, GAME_MODES, RESTORE_SEQUENCE, SHELL_MODES } from './terminal-modes.ts';
export { PLAYER_ENV, ROOT, runPiped } from './workspace.ts';
