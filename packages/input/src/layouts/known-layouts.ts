// What common layouts type on the 26 letter places. No key's meaning depends on a layout being
// here: the table only fills in keys that the player has not pressed yet.

/** A place is named by what a US keyboard has there. Each row below is in this order. */
export const LETTER_PLACES = 'qwertyuiopasdfghjklzxcvbnm';

const NON_LATIN_LAYOUTS = {
  russian: 'йцукенгшщзфывапролдячсмить',
  ukrainian: 'йцукенгшщзфівапролдячсмить',
  greek: ';ςερτυθιοπασδφγηξκλζχψωβνμ',
  hebrew: "/'קראטוןםפשדגכעיחלךזסבהנמצ",
};

/** The first that fits the keys pressed so far is assumed. */
export const KNOWN_LAYOUTS: readonly string[] = Object.values({
  qwerty: LETTER_PLACES,
  qwertz: 'qwertzuiopasdfghjklyxcvbnm',
  turkishQ: 'qwertyuıopasdfghjklzxcvbnm',
  azerty: 'azertyuiopqsdfghjklwxcvbn,',
  colemak: 'qwfpgjluy;arstdhneizxcvbkm',
  colemakDh: 'qwfpbjluy;arstgmneixcdvzkh',
  dvorak: "',.pyfgcrlaoeuidhtn;qjkxbm",
  workman: 'qdrwbjfup;ashtgyneozxmcvkl',
  bepo: "bépoè^vdljauie,ctsràyx.k'q",
  turkishF: 'fgğıodrnhpuieaütkmljövcçzs',
  ...NON_LATIN_LAYOUTS,
});

/** The usual place of a non-Latin letter, for a platform that reports only what a key types. */
export function findUsualPlace(letter: string): string | undefined {
  const row = Object.values(NON_LATIN_LAYOUTS).find((each) => each.includes(letter));
  return row && LETTER_PLACES[row.indexOf(letter)];
}
