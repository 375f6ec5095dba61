import { type Meaning, receive } from './answer.ts'
import { randomKey } from './key.ts'
import { type Failure, type IdempotentFetchOptions, type Settings, settingsOf } from './options.ts'
import { OutcomeUnknownError } from './outcome-unknown.ts'
import { after, backOffMs, retryAfterMs, sleep } from './wait.ts'

/** A response that, for a write, also says which key was sent. */
export type KeyedResponse = Response & { readonly idempotencyKey?: string }

type Input = string | URL | Request

/** A `fetch` that retries writes. It rejects with an `OutcomeUnknownError` where it cannot learn the outcome. */
export type IdempotentFetch = (input: Input, init?: RequestInit) => Promise<KeyedResponse>

/** A request, fixed so that every attempt sends the same key and bytes. */
interface Write {
  readonly input: Input
  readonly init: RequestInit
  readonly key: string
  /** Its signal is the call's own, and follows the caller's. */
  readonly request: Request
}

/** In Node, a request's signal stops following the caller's once it is collected, so it outlives a flowing body. */
const writeOfBody = new WeakMap<ReadableStream, Write>()

const WRITES = /^(POST|PUT|PATCH|DELETE)$/i

/**
 * Makes a `fetch` that adds a key to each write that has none, and sends it again until there is a final answer.
 * Use it only with a server that honours the key. Reads pass through untouched. Throws on a bad option.
 */
export function createIdempotentFetch(options: IdempotentFetchOptions = {}): IdempotentFetch {
  const settings = settingsOf(options)
  // A browser refuses a `fetch` that is called as another object's method.
  const { fetch } = settings
  return async function idempotentFetch(input, init) {
    const method = init?.method ?? (input instanceof Request ? input.method : 'GET')
    if (!WRITES.test(method)) return fetch(input, init)
    const write = await prepare(input, init, settings.header)
    const response = await deliver(write, settings)
    if (response.body) writeOfBody.set(response.body, write)
    return Object.assign(response, { idempotencyKey: write.key })
  }
}

async function prepare(input: Input, init: RequestInit | undefined, header: string): Promise<Write> {
  const request = new Request(input, init)
  if (request.mode === 'no-cors') {
    throw new TypeError(`Engang: a no-cors request drops the ${header} header, so a retry would not be safe.`)
  }
  const { method, headers, referrer, referrerPolicy } = request
  const key = headers.get(header) ?? randomKey()
  headers.set(header, key)
  const body = await readBody(request)
  return {
    input: input instanceof Request ? input : request.url,
    init: { ...init, method, headers, referrer, referrerPolicy, body },
    key,
    request,
  }
}

/** Reads it once: a stream cannot be read again, and a form would get a new boundary. An abort cancels a stream. */
function readBody(request: Request): Promise<Blob> {
  const { signal } = request
  const stream = request.body?.pipeThrough(new TransformStream(), { signal })
  return (stream ? new Response(stream) : request).blob().finally(() => signal.throwIfAborted())
}

async function deliver(write: Write, settings: Settings): Promise<Response> {
  const { signal } = write.request
  let mayHaveRun = false
  for (let attempt = 1; ; attempt++) {
    const { meaning, ...failure } = await send(write, settings)
    const { response } = failure
    if (response && meaning === 'final') return response
    signal.throwIfAborted()
    // A refusal speaks for its own attempt only: an earlier one may have got through.
    mayHaveRun ||= meaning === 'unknown'
    const askedMs = response ? retryAfterMs(response.headers) : 0
    if (attempt > settings.retries || askedMs > settings.maxRetryAfterMs) {
      if (response && !mayHaveRun) return response
      throw new OutcomeUnknownError(write.key, attempt, failure)
    }
    const delayMs = askedMs + backOffMs(attempt, settings)
    settings.onRetry({ ...failure, key: write.key, attempt, delayMs })
    // Frees the connection of a body that is still flowing.
    response?.body?.cancel().catch(() => {})
    await sleep(delayMs, signal)
  }
}

async function send(
  { input, init, request }: Write,
  { fetch, timeoutMs, replayHeader }: Settings,
): Promise<Failure & { readonly meaning: Meaning }> {
  const timeout = new AbortController()
  const cancel = after(timeoutMs, () =>
    timeout.abort(new DOMException(`No answer within ${timeoutMs} ms.`, 'TimeoutError')),
  )
  try {
    const signal = AbortSignal.any([request.signal, timeout.signal])
    const response = await fetch(input, { ...init, signal })
    return await receive(response, replayHeader)
  } catch (error) {
    return { error, meaning: 'unknown' }
  } finally {
    cancel()
  }
}
