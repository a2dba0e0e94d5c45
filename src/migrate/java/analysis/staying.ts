import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure, ensure } from '../../collections.js';
import { CAUSES, type Cause } from '../causes.js';
import type { Piece, Pieces } from './pieces.js';

/** A cause at its place. Without a cause, the user did not choose to migrate this code. */
export interface Obstacle {
  readonly node: SyntaxNode;
  readonly cause: Cause | undefined;
}

/** What becomes of the pieces. One that is in neither migrates in its place. */
export interface Fates {
  /** The pieces that stay, each with the obstacles that hold it. */
  readonly staying: ReadonlyMap<Piece, ReadonlySet<Obstacle>>;
  /** The pieces that stay for the code that stays, and get a migrated copy for the rest. */
  readonly copied: ReadonlySet<Piece>;
}

/**
 * An obstacle holds its piece and all that need it, since Hadoop refuses a mixed job. Whatever those need must keep
 * its old form. If code that migrates needs that too, it gets a copy; where there can be none, that code stays as well.
 */
export function settle(pieces: Pieces, obstacles: readonly Obstacle[]): Fates {
  const all = [...obstacles];
  const held = new Set<Piece>();
  for (const { node } of all) pieces.of(node);
  const users = new Map<Piece, Piece[]>();
  for (const piece of pieces.all) for (const used of piece.needs.keys()) ensure(users, used, () => []).push(piece);
  const [usersOf, needsOf] = [(piece: Piece) => users.get(piece) ?? [], (piece: Piece) => piece.needs.keys()];
  for (;;) {
    const staying = new Map<Piece, Set<Obstacle>>();
    for (const obstacle of all)
      for (const piece of closure([pieces.of(obstacle.node)], usersOf))
        ensure(staying, piece, () => new Set()).add(obstacle);
    const old = closure(staying.keys(), needsOf);
    const migrating = pieces.all.filter((piece) => !old.has(piece));
    const copied = new Set([...closure(migrating, needsOf)].filter((piece) => old.has(piece)));
    const shared = [...copied].filter((piece) => !held.has(piece) && !pieces.canBeCopied(piece));
    if (shared.length === 0) {
      for (const [piece, causes] of [...staying])
        for (const used of closure([piece], needsOf))
          if (!copied.has(used) && !staying.has(used)) staying.set(used, causes);
      return { staying, copied };
    }
    // Holding the users of the uppermost may already settle what lies below it.
    const uppermost = shared.filter((piece) =>
      usersOf(piece).some((user) => !shared.includes(user) && (!old.has(user) || copied.has(user))),
    );
    for (const piece of uppermost.length > 0 ? uppermost : shared) {
      held.add(piece);
      all.push({ node: piece.node, cause: CAUSES.sharesCode(piece.name) });
    }
  }
}
