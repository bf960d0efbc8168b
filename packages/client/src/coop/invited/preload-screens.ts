/**
 * Loads the screens that show and export a match. The host is the page's only server, and may have
 * quit by the time that the guest opens them.
 */
export const preloadScreens = (loadReplayPlayer: () => Promise<unknown>): Promise<unknown> =>
  Promise.allSettled([
    import('../../title/open-records.ts'),
    import('../../exports/export-scene.ts'),
    loadReplayPlayer(),
  ]);
