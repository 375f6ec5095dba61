/** Next.js calls a wrapper that was exported without its handler, and would only say that it returned a function. */
export function assertHandler(handler: unknown): void {
  if (typeof handler === 'function') return
  throw new TypeError('Engang: export the wrapped handler, as in idempotency(once, options)(handler).')
}
