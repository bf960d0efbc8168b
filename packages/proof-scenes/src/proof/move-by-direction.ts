export const MOVE_BY_DIRECTION = { up: 'u', left: 'l', down: 'd', right: 'r' } as const;
