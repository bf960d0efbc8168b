export const DIFFICULTIES: Readonly<Record<string, { name: string }>> = {
  gladiator: { name: 'Gladiator' },
};
