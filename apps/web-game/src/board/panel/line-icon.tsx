import { findById } from '@void-gladiator/shared';
import type { VNode } from 'preact';

const PLAY = 'M8 5v14l11-7z';

/** Outlines in a square of 24, by the name of the action that each stands for. */
const PATHS: Readonly<Record<string, string>> = {
  wait: 'M7 3h10M7 21h10M8 3v4l8 10v4M16 3v4L8 17v4',
  undo: 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  restart: 'M20 13a8 8 0 1 1-2.5-6.5L20 9M20 3v6h-6',
  rewind: 'M11 6l-7 6 7 6zM20 6l-7 6 7 6z',
  hint: 'M10 21h4M9 17h6v-2.5a6.2 6.2 0 1 0-6 0z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  pause: 'M4 6h16M4 12h16M4 18h16',
  test: PLAY,
  try: PLAY,
  play: PLAY,
  solve: 'M16 16l5 5M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0',
  stop: 'M6 6h12v12H6z',
  add: 'M12 5v14M5 12h14',
  close: 'M11 5l-7 7 7 7M4 12h16',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  paint: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  erase: 'M9 20l-5-5L14 5l7 7-8 8zM8 11l7 7M13 20h8',
  select: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  stacking: 'M12 4l9 5-9 5-9-5zM3 15l9 5 9-5',
  turn: 'M16 4l5 5-5 5M21 9H11a6 6 0 0 0-6 6v5',
  details: 'M4 7h16M4 17h16M9 4v6M15 14v6',
};

/** `name` may be a whole hit region, such as `action:undo`. The icon is decoration. */
export function LineIcon({ name }: { name: string }): VNode | null {
  const path = findById(PATHS, name.slice(name.lastIndexOf(':') + 1));
  if (!path) return null;
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
