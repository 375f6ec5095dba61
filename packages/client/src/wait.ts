import type { Settings } from './options.ts'

/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Calls back after `ms`, and gives a function that cancels that. */
export function after(ms: number, callback: () => void): () => void {
  const timer = setTimeout(callback, Math.min(ms, LONGEST_TIMER_MS))
  return () => clearTimeout(timer)
}

/** Rejects with the signal's reason as soon as it aborts. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    const cancel = after(ms, () => {
      signal.removeEventListener('abort', abort)
      resolve()
    })
    function abort(): void {
      cancel()
      reject(signal.reason)
    }
    signal.addEventListener('abort', abort, { once: true })
  })
}

/** Jitter spreads out the clients that one outage failed together. */
export function backOffMs(attempt: number, { baseDelayMs, maxDelayMs }: Settings): number {
  return Math.min(baseDelayMs * 2 ** (attempt - 1), maxDelayMs) * (1 - Math.random() / 2)
}

/** What `Retry-After` asks for, in seconds or as a date. A date is read against the server's own clock. */
export function retryAfterMs(headers: Headers): number {
  const value = headers.get('retry-after') ?? ''
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000
  const now = Date.parse(headers.get('date') ?? '') || Date.now()
  return Math.max(Date.parse(value) - now, 0) || 0
}
