/** The chunks of a stream. Unlike the stream's own iterator, this one cancels at once while a read is waiting. */
export function chunksOf(stream: ReadableStream<Uint8Array>): AsyncIterable<Uint8Array> {
  const reader = stream.getReader()
  return {
    [Symbol.asyncIterator]: () => ({
      next: () => reader.read() as Promise<IteratorResult<Uint8Array>>,
      return: () => reader.cancel().then(() => ({ done: true, value: undefined })),
    }),
  }
}
