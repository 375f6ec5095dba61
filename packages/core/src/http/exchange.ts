import type { Attempt } from '../engine/attempt.ts'
import type { Claim } from '../engine/claim.ts'
import { releases } from '../options.ts'
import { encodeReply, type Reply, type ReplyHeaders } from '../record/reply.ts'
import { notKept } from '../record/result.ts'
import type { Rules } from './rules.ts'

/** A response as a binding captured it. It has no body if it grew past `maxBytes`, or is an event stream. */
export interface Captured {
  readonly status: number
  /** The headers that the handler set, without those of middleware in front. */
  readonly headers: ReplyHeaders
  readonly body: Buffer | undefined
}

/** What an exchange needs of the guard that admitted it. */
export interface Admitted {
  readonly rules: Rules
  isDeliberate(error: unknown): boolean
  /** Waits for the claim's last write, and gives the reply that must go out in place of the handler's, if any. */
  conclude(ending: Promise<string | undefined>): Promise<Reply | undefined>
}

/** One guarded request whose handler may run. The binding says how it ended, with `finish` or `fail`. */
export class Exchange {
  readonly #claim: Claim
  readonly #admitted: Admitted
  /** The worst that the handler threw: an HTTP error on purpose, one that `releaseOn` accepts, or any other. */
  #thrown: 'deliberate' | 'harmless' | 'failure' | undefined
  /** The handler's own answer was no refusal, so nothing that is made of it later is one. */
  #accepted = false
  /**
   * Set where a time-out may answer in the handler's place. If the answer in hand may be such a one, it gives the
   * handler's promise: until that settles, the key is neither freed nor open to `recover`.
   */
  overtaken: (() => Promise<unknown> | undefined) | undefined

  constructor(claim: Claim, admitted: Admitted) {
    this.#claim = claim
    this.#admitted = admitted
  }

  get attempt(): Attempt {
    return this.#claim.attempt
  }

  /** How much of a response with these headers to hold back. An event stream must flow from its first byte. */
  maxBytes(headers: ReplyHeaders): number {
    const isEventStream = /^text\/event-stream/i.test(String(headers['content-type']))
    return isEventStream ? -1 : this.#admitted.rules.maxResponseBytes
  }

  /** Notes an error from the handler. The response that renders it, if the binding sees one, goes to `finish`. */
  threw(error: unknown): void {
    if (this.#thrown === 'failure') return
    if (releases(this.#admitted.rules.options, error)) this.#thrown = 'harmless'
    else if (!this.#admitted.isDeliberate(error)) this.#thrown = 'failure'
    else this.#thrown ??= 'deliberate'
  }

  /** Notes the handler's own answer, where middleware in front may still change it. */
  answered(status: number, headers: ReplyHeaders): void {
    this.#accepted ||= !this.#isRefusal(status, headers)
  }

  /**
   * Stores the response, which the binding sends only afterwards. Never rejects. Gives a reply to send in its
   * place if the key has passed to another attempt.
   */
  finish({ status, headers, body }: Captured): Promise<Reply | undefined> {
    const { rules } = this.#admitted
    const whole = body !== undefined || rules.kind === 'webhook'
    const answer = whole ? encodeReply(rules.toKeep({ status, headers, body: body as Buffer })) : undefined
    const refused = this.#isRefusal(status, headers)
    const isResult = this.#thrown !== 'failure' && rules.isResult(status, headers)
    const handler = refused || !isResult ? this.overtaken?.() : undefined
    if (handler) {
      void Promise.allSettled([handler]).then(() => this.#claim.fail(answer, false))
      return Promise.resolve(undefined)
    }
    return this.#admitted.conclude(
      isResult ? this.#claim.complete(answer ?? notKept(status), refused) : this.#claim.fail(answer, refused),
    )
  }

  /** Ends with no response to store: it broke off, or an error is rendered where the binding cannot see it. */
  fail(): Promise<undefined> {
    return this.#claim.fail(undefined, this.#thrown === 'harmless')
  }

  /** Ends an exchange whose handler was never called. */
  cancel(): Promise<undefined> {
    return this.#claim.fail(undefined, true)
  }

  #isRefusal(status: number, headers: ReplyHeaders): boolean {
    if (this.#accepted) return false
    if (this.#thrown === 'harmless') return true
    return this.#thrown !== 'failure' && this.#admitted.rules.isRefusal(status, headers)
  }
}

// A registered symbol, so that two copies of this package agree on which requests are guarded.
const EXCHANGE = Symbol.for('engang.exchange')

interface Marks {
  [EXCHANGE]?: Exchange
}

/** The exchange of a request that is being guarded. */
export function exchangeOf(request: object): Exchange | undefined {
  return (request as Marks)[EXCHANGE]
}

export function markGuarded(request: Marks, exchange: Exchange): Exchange {
  request[EXCHANGE] = exchange
  return exchange
}
