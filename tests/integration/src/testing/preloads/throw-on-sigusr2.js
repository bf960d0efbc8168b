// Throws inside the game's process on SIGUSR2, as a bug would.
process.on('SIGUSR2', () => {
  throw new Error('injected error');
});
