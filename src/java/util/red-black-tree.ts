export type Side = 'left' | 'right';

export function opposite(side: Side): Side {
  return side === 'left' ? 'right' : 'left';
}

export class TreeNode<T> {
  left: TreeNode<T> | null = null;
  right: TreeNode<T> | null = null;
  parent: TreeNode<T> | null = null;
  red = true;

  constructor(readonly item: T) {}

  /** The same as `this[side]`, which V8 looks up by name each time. */
  child(side: Side): TreeNode<T> | null {
    return side === 'left' ? this.left : this.right;
  }
}

/** The node furthest to one side under `node`. */
export function outermost<T>(node: TreeNode<T> | null, side: Side): TreeNode<T> | null {
  while (node?.child(side)) node = node.child(side);
  return node;
}

/** The node next in order, to one side. */
export function neighbour<T>(node: TreeNode<T>, side: Side): TreeNode<T> | null {
  if (node.child(side)) return outermost(node.child(side), opposite(side));
  while (node.parent?.child(side) === node) node = node.parent;
  return node.parent;
}

function sideOf<T>(node: TreeNode<T>): Side {
  return node.parent?.left === node ? 'left' : 'right';
}

/**
 * The textbook red-black tree; its user does the searching. It takes the same shapes as Java's, which decide the order
 * of a crowded hash bucket, and what a comparator that breaks the rules will find.
 */
export class RedBlackTree<T> {
  root: TreeNode<T> | null = null;

  /** Hangs an item in the free place on one side of `parent`. */
  insert(item: T, parent: TreeNode<T> | null, side: Side): TreeNode<T> {
    const node = new TreeNode(item);
    this.attach(node, parent, side);
    for (let low = node; low.parent?.red && low.parent.parent; ) {
      const { parent: middle } = low;
      const top = middle.parent as TreeNode<T>;
      const uncle = top.child(opposite(sideOf(middle)));
      top.red = true;
      if (uncle?.red) {
        middle.red = uncle.red = false;
        low = top;
        continue;
      }
      const risen = sideOf(low) === sideOf(middle) ? middle : this.lift(low);
      this.lift(risen).red = false;
      break;
    }
    (this.root as TreeNode<T>).red = false;
    return node;
  }

  delete(node: TreeNode<T>): void {
    if (node.left && node.right) this.swapWithSuccessor(node);
    const child = node.left ?? node.right;
    if (child) child.red = false;
    else if (!node.red) this.restoreBlackHeight(node);
    this.attach(child, node.parent, sideOf(node));
  }

  private attach(node: TreeNode<T> | null, parent: TreeNode<T> | null, side: Side): void {
    if (node) node.parent = parent;
    if (!parent) this.root = node;
    else if (side === 'left') parent.left = node;
    else parent.right = node;
  }

  /** Rotates a node above its parent. */
  private lift(node: TreeNode<T>): TreeNode<T> {
    const parent = node.parent as TreeNode<T>;
    const side = sideOf(node);
    this.attach(node, parent.parent, sideOf(parent));
    this.attach(node.child(opposite(side)), parent, side);
    this.attach(parent, node, opposite(side));
    return node;
  }

  private swapWithSuccessor(node: TreeNode<T>): void {
    const next = neighbour(node, 'right') as TreeNode<T>;
    const { parent, right: tail } = next;
    const { left, right } = node;
    this.attach(next, node.parent, sideOf(node));
    this.attach(left, next, 'left');
    this.attach(right === next ? node : right, next, 'right');
    if (right !== next) this.attach(node, parent, 'left');
    node.left = null;
    this.attach(tail, node, 'right');
    [node.red, next.red] = [next.red, node.red];
  }

  /** Makes up for a black leaf that is about to go. */
  private restoreBlackHeight(node: TreeNode<T>): void {
    for (; node.parent && !node.red; node = node.parent) {
      const { parent } = node;
      const near = sideOf(node);
      const far = opposite(near);
      const across = parent.child(far);
      if (across?.red) {
        this.lift(across).red = false;
        parent.red = true;
      }
      let sibling = parent.child(far) as TreeNode<T>;
      if (!sibling.left?.red && !sibling.right?.red) {
        sibling.red = true;
        continue;
      }
      if (!sibling.child(far)?.red) sibling = this.lift(sibling.child(near) as TreeNode<T>);
      this.lift(sibling).red = parent.red;
      parent.red = (sibling.child(far) as TreeNode<T>).red = false;
      return;
    }
    node.red = false;
  }
}
