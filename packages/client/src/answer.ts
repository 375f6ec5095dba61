/** Whether a retry would change nothing, or else what the answer says of the attempt that got it. */
export type Meaning = 'final' | 'nothing-ran' | 'unknown'

/** The most that a server keeps by default. A retry cannot bring back more. */
const REPLAYABLE_BYTES = 8 * 1024 * 1024

export interface Answer {
  /** Its body is unread. */
  readonly response: Response
  readonly meaning: Meaning
}

/** Waits for the body too, so that one that breaks off is retried like any lost response. */
export async function receive(original: Response, replayHeader: string): Promise<Answer> {
  const type = original.headers.get('content-type')?.toLowerCase() ?? ''
  if (type.startsWith('text/event-stream')) {
    return { response: original, meaning: meaningOf(original, undefined, replayHeader) }
  }
  // The copy is the one to keep: some Node versions cancel an original's body when its copy is collected.
  const response = original.clone()
  let code: unknown
  if (type.startsWith('application/problem+json')) code = codeOf(await original.text())
  else if (original.body) await readReplayablePart(original.body.getReader())
  return { response, meaning: meaningOf(response, code, replayHeader) }
}

function meaningOf({ status, headers }: Response, code: unknown, replayHeader: string): Meaning {
  if (headers.get(replayHeader) === 'true' || code === 'in-doubt') return 'final'
  if (code === 'store-unavailable' || (status === 429 && headers.has('retry-after'))) return 'nothing-ran'
  return (status === 409 && code === 'in-progress') || status === 429 || status >= 500 ? 'unknown' : 'final'
}

function codeOf(problem: string): unknown {
  try {
    return JSON.parse(problem).code
  } catch {
    return undefined
  }
}

async function readReplayablePart(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
  let size = 0
  while (size <= REPLAYABLE_BYTES) {
    const { done, value } = await reader.read()
    if (done) return
    size += value.byteLength
  }
  // This settles only once the copy has been read, whose reader hears of any error.
  reader.cancel().catch(() => {})
}
