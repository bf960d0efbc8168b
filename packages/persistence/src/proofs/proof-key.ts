/** How a stored file names a proof: `packId/levelId`, in lower case. */
export const toProofKey = (packId: string, levelId: string): string =>
  `${packId}/${levelId}`.toLowerCase();
