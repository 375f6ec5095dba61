import { admit } from '../engine/admission.ts'
import type { Engine } from '../engine/engine.ts'
import { encodingVerdicts } from '../engine/recovery.ts'
import { IdempotencyError } from '../errors.ts'
import { engineOf, type Once } from '../once.ts'
import { type Identity, nameOf } from '../record/identity.ts'
import { decodeReply, encodeReply, type Reply, toReply } from '../record/reply.ts'
import type { Binding, BindingOptions } from './binding.ts'
import { type Body, type Meaning, meaningOf, mediaTypeOf } from './body.ts'
import { decodableBy } from './coding.ts'
import { Exchange, exchangeOf, markGuarded } from './exchange.ts'
import { problemOf } from './problem.ts'
import { fingerprintOfRequest, splitUrl } from './request-fingerprint.ts'
import { Rules } from './rules.ts'
import { eventIdOf, type Sender } from './webhook.ts'

/** What a binding does with a request: pass it on as it is, answer it, or run the handler and capture its response. */
export type Decision =
  | { readonly action: 'pass' }
  | { readonly action: 'reply'; readonly reply: Reply }
  | { readonly action: 'run'; readonly exchange: Exchange }

const PASS: Decision = { action: 'pass' }
/** The body of a delivery is not compared, since a sender may change it between deliveries. */
const ANY_DELIVERY = '-'

/** The HTTP contract, for one mounting of a binding. Throws on a bad option. */
export class Guard<Request extends object> {
  readonly #engine: Engine
  readonly #rules: Rules<Request>
  readonly #binding: Binding<Request>

  constructor(once: Once, options: BindingOptions<Request>, binding: Binding<Request>) {
    this.#engine = engineOf(once)
    this.#rules = new Rules(options)
    this.#binding = binding
  }

  /** Whether some request with this method, in upper case, may be covered. */
  mayCover(method: string): boolean {
    const { options, methods } = this.#rules
    return methods.has(method) || options.sender?.verify !== undefined
  }

  /** How much of a request body is compared: nothing, if the application gives the fingerprint. */
  get maxBodyBytes(): number {
    const { options, maxRequestBytes } = this.#rules
    return options.fingerprint && !options.sender ? 0 : maxRequestBytes
  }

  /** False for a request that passes straight through. It is synchronous, so such a request pays next to nothing. */
  covers(request: Request): boolean {
    const { options, methods, header } = this.#rules
    // Neither an unusual method nor a mount in front may carry a forgery past `verify`.
    if (options.sender?.verify)
      return methods.has(this.#binding.method(request)) || !this.#binding.hasNoBody?.(request)
    const keyed =
      options.required || options.key || options.sender || this.#binding.header(request, header) !== undefined
    return Boolean(keyed) && methods.has(this.#binding.method(request)) && !exchangeOf(request)
  }

  /** Decides on a request that is covered. Rejects with what a hook threw, for the framework to render. */
  async decide(request: Request): Promise<Decision> {
    const { options } = this.#rules
    let id: Identity | undefined
    try {
      id = await (options.sender ? this.#identifyEvent(request, options.sender) : this.#identify(request))
      if (!id) return PASS
      const admission = await admit(this.#engine, {
        id,
        fingerprint: options.sender ? ANY_DELIVERY : await this.#fingerprint(request),
        options,
        meta: typeof options.meta === 'function' ? await options.meta(request) : options.meta,
        recover: encodingVerdicts(options.recover, { request }, (value) => encodeReply(toReply(value))),
        waitUntil: this.#binding.waitUntil,
      })
      if (typeof admission === 'string')
        return { action: 'reply', reply: await this.#replay(request, id, admission) }
      const admitted = id
      const exchange = new Exchange(admission, {
        rules: this.#rules,
        isDeliberate: this.#binding.isDeliberate,
        conclude: (ending) => this.#conclude(request, admitted, ending),
      })
      return { action: 'run', exchange: markGuarded(request, exchange) }
    } catch (error) {
      return { action: 'reply', reply: this.#refuse(error, id) }
    }
  }

  /**
   * False for the likes of a sender's challenge. Neither sign of a body is enough alone: HTTP/2 needs no header to
   * send one, and the Fetch API hides that of a GET.
   */
  #isDelivery(request: Request, body: Body): boolean {
    const binding = this.#binding
    return (
      this.#rules.methods.has(binding.method(request)) ||
      'parsed' in body ||
      body.bytes.length > 0 ||
      Number(binding.header(request, 'content-length')) > 0 ||
      binding.header(request, 'transfer-encoding') !== undefined
    )
  }

  async #identify(request: Request): Promise<Identity | undefined> {
    const { options, header, kind } = this.#rules
    const key = this.#rules.parseKey(
      options.key ? await options.key(request) : this.#binding.header(request, header),
    )
    return key === undefined ? undefined : { kind, scope: await this.#scope(request), key }
  }

  /** Event ids are kept apart by sender, path and scope, since one event may go to several endpoints. */
  async #identifyEvent(request: Request, sender: Sender): Promise<Identity | undefined> {
    const binding = this.#binding
    const { kind, maxRequestBytes } = this.#rules
    const header = (name: string): string | null => binding.header(request, name.toLowerCase()) ?? null
    const type = mediaTypeOf(binding.header(request, 'content-type'))
    const body = await binding.body(request, maxRequestBytes)
    if (!this.#isDelivery(request, body)) return undefined
    const key = await eventIdOf(sender, body, type, header, maxRequestBytes)
    if (exchangeOf(request)) return undefined
    if (key === undefined) {
      this.#engine.report({ type: 'unguarded', reason: 'no-event-id', kind })
      return undefined
    }
    const [path] = splitUrl(binding.url(request))
    return { kind, scope: JSON.stringify([sender.name, path, await this.#scope(request)]), key }
  }

  async #scope(request: Request): Promise<string> {
    const { scope } = this.#rules.options
    try {
      return nameOf(typeof scope === 'string' ? scope : await scope(request), 'scope-missing')
    } catch (error) {
      // Reading a user that is not there yet. The framework gets the error as it is, so the hint goes this way.
      if (error instanceof TypeError)
        this.#engine.report({ type: 'scope-failed', kind: this.#rules.kind, error })
      throw error
    }
  }

  async #fingerprint(request: Request): Promise<string> {
    const binding = this.#binding
    const { options, maxRequestBytes } = this.#rules
    const type = mediaTypeOf(binding.header(request, 'content-type'))
    const meaning: Meaning = options.fingerprint
      ? ['given', await options.fingerprint(request)]
      : await meaningOf(await binding.body(request, maxRequestBytes), type, maxRequestBytes)
    return fingerprintOfRequest(
      binding.method(request),
      binding.url(request),
      type,
      meaning,
      options.ignoreFields,
    )
  }

  async #conclude(
    request: Request,
    id: Identity,
    ending: Promise<string | undefined>,
  ): Promise<Reply | undefined> {
    try {
      const result = await ending
      return result === undefined ? undefined : await this.#replay(request, id, result)
    } catch (error) {
      return this.#refuse(error, id)
    }
  }

  #replay(request: Request, id: Identity, result: string): Reply | Promise<Reply> {
    const reply = decodeReply(result)
    reply.headers[this.#rules.replayHeader] = 'true'
    this.#engine.emit?.({ type: 'replayed', id })
    if (!reply.headers['content-encoding']) return reply
    return decodableBy(this.#binding.header(request, 'accept-encoding'), reply)
  }

  #refuse(error: unknown, id: Identity | undefined): Reply {
    if (!(error instanceof IdempotencyError)) throw error
    this.#engine.emit?.({ type: 'refused', code: error.code, kind: this.#rules.kind, id })
    return problemOf(error)
  }
}
