// The text by which tests recognise the game's screens. Update it when the game's wording changes.

export const TITLE_SCREEN = /\bFight\b(?! again)/;
export const FIGHT_SCREEN = /WAVE \d+[^]*@/;
export const NONZERO_SCORE = /SCORE +[1-9]/;
export const PAUSED = 'Paused';
export const GAME_OVER = 'Game over';
export const UPGRADE_OFFER = 'Choose an upgrade';

/** Returns the screen's text as one line, so that a sentence wrapped in a panel can be matched. */
export const unwrappedText = (game) => game.screen.text().replace(/[\s│]+/g, ' ');
