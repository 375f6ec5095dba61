/** A byte stream after `holdBack`: all of it, or a stream that starts again from its first byte. */
export type HeldBytes = { readonly whole: Buffer } | { readonly flow: AsyncIterable<Uint8Array> }

/**
 * Reads a stream until it ends or passes `maxBytes`; a negative limit reads nothing. Rejects if the stream does.
 * `flow` reads on only as fast as it is read, and leaving it early, even before its first chunk, ends the source.
 */
export async function holdBack(
  source: AsyncIterable<Uint8Array | string>,
  maxBytes: number,
): Promise<HeldBytes> {
  const rest = source[Symbol.asyncIterator]()
  const head: Buffer[] = []
  let size = 0
  while (size <= maxBytes) {
    const { done, value } = await rest.next()
    if (done) return { whole: head.length === 1 ? (head[0] as Buffer) : Buffer.concat(head, size) }
    // A copy, since a source may fill the same buffer again.
    const chunk = Buffer.from(value)
    head.push(chunk)
    size += chunk.length
  }
  return { flow: resume(size > 0 ? Buffer.concat(head, size) : undefined, rest) }
}

/** Not a generator, which would put off `return` until its source next gave a chunk, and skip it before the first. */
function resume(
  head: Buffer | undefined,
  rest: AsyncIterator<Uint8Array | string>,
): AsyncIterableIterator<Uint8Array> {
  return {
    [Symbol.asyncIterator]() {
      return this
    },
    async next() {
      const next = head ? { done: false as const, value: head } : await rest.next()
      head = undefined
      return next.done
        ? next
        : { value: typeof next.value === 'string' ? Buffer.from(next.value) : next.value }
    },
    async return() {
      head = undefined
      await rest.return?.()
      return { done: true, value: undefined }
    },
  }
}
