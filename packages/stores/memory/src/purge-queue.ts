/** An item that knows its place in the queue, so that moving it takes no search. */
export interface Queued {
  purgeAt: number
  place: number
}

/** A binary heap with the earliest `purgeAt` on top. Times mostly arrive in order, and then cost one comparison. */
export class PurgeQueue<Item extends Queued> {
  readonly #items: Item[] = []

  add(item: Item): void {
    this.#put(item, this.#items.length)
    this.reorder(item)
  }

  /** Removes and returns the earliest item, if its time has come. */
  take(now: number): Item | undefined {
    const first = this.#items[0]
    if (!first || first.purgeAt > now) return undefined
    const last = this.#items.pop()
    if (last && last !== first) {
      this.#put(last, 0)
      this.reorder(last)
    }
    return first
  }

  /** Moves an item to where its `purgeAt` now belongs. */
  reorder(item: Item): void {
    for (let other = this.#misplaced(item); other; other = this.#misplaced(item)) {
      const { place } = other
      this.#put(other, item.place)
      this.#put(item, place)
    }
  }

  /** The parent or child that `item` must change places with, if any. */
  #misplaced({ place, purgeAt }: Item): Item | undefined {
    const parent = place > 0 ? this.#items[(place - 1) >> 1] : undefined
    if (parent && parent.purgeAt > purgeAt) return parent
    const left = this.#items[2 * place + 1]
    const right = this.#items[2 * place + 2]
    const child = left && right && right.purgeAt < left.purgeAt ? right : left
    return child && child.purgeAt < purgeAt ? child : undefined
  }

  #put(item: Item, place: number): void {
    this.#items[place] = item
    item.place = place
  }
}
