/** The level of Favour at which each layer of an act's music joins its bass and harmony. */
export const JOINS_AT = { drums: 2, melody: 3, arpeggio: 5, percussion: 6, doubling: 8 } as const;
