import type { BoardCell, Direction } from '@void-gladiator/protocol';
import type { Rule } from '../words-and-moves.ts';

/** The piece that an event is about, as it was just before the event. */
export interface EventPiece {
  id: number;
  kind: 'thing' | 'word';
  name: string;
}

/** What started a move: the player, a thing that moves by itself, or a mechanic's effect. */
export type MoveSource = 'player' | 'auto' | 'effect';
export type DestroyCause = 'sink' | 'melt' | 'defeat' | 'unlock' | 'effect';

/** Something that happens to a piece where it stands. */
export type PieceHappening =
  | { type: 'created' | 'gate_opened' | 'gate_shut' | 'won' }
  | { type: 'destroyed'; cause: DestroyCause }
  /** `into` is the noun left behind, if any. The new thing keeps the original piece's id. */
  | { type: 'crumbled'; into: string | null };

/** Something that happened during a turn. A piece may move many times in one turn. */
export type ProofEvent =
  | ({
      type: 'moved';
      from: BoardCell;
      to: BoardCell;
      by: MoveSource;
      pushed: boolean;
    } & EventPiece)
  | ({ type: 'bumped'; at: BoardCell; direction: Direction; by: MoveSource } & EventPiece)
  /** The first item of `into` keeps the original piece's id. */
  | ({ type: 'transformed'; at: BoardCell; into: { id: number; name: string }[] } & EventPiece)
  /** `cells` holds the positions of the words that form the rule, or formed it before it broke. */
  | { type: 'rule_formed' | 'rule_broken'; rule: Rule; cells: BoardCell[] }
  | ({ type: 'teleported'; from: BoardCell; to: BoardCell } & EventPiece)
  | (PieceHappening & { at: BoardCell } & EventPiece);
