/** The remainder of a division, from 0 up to `size` even for a negative value. */
export const wrap = (value: number, size: number): number => ((value % size) + size) % size;
