/** Thrown when hosting cannot start. The message is for the player, and says what to do. */
export class HostingError extends Error {}
