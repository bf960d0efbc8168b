// The test support that tests/e2e shares with tests/integration.
export { openLobby, startMatch } from './coop-lobby.ts';
export { confirmUntil, KEY, quitFromFight, quitFromPause, startFight } from './player-actions.ts';
export { LOOPBACK, test } from './sandbox.ts';
export { FIGHT_SCREEN, NONZERO_SCORE, PAUSED } from './screen-text.ts';
export { countInOutput, GAME_MODES, RESTORE_SEQUENCE, SHELL_MODES } from './terminal-modes.ts';
export { ROOT, runPiped } from './workspace.ts';
