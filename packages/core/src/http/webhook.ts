import { IdempotencyError } from '../errors.ts'
import { A_FUNCTION, checkOptions, type Rule } from '../options.ts'
import type { BindingOptions } from './binding.ts'
import { type Body, decodeText, type MediaType, plainBytes } from './body.ts'
import { parseExactly } from './json.ts'

/** Reads a request header, in any letter case. Null if it is absent. */
type HeaderReader = (name: string) => string | null

/** Who sends a webhook, and how its events are told apart. */
export interface Sender {
  /** Keeps this sender's event ids apart from those of others. */
  readonly name: string
  /** Finds the event id in a delivery: a non-empty string or a number. `body` is the parsed JSON or form. */
  // biome-ignore lint/suspicious/noExplicitAny: the body is whatever the sender's documentation says it is
  readonly eventId: (delivery: { readonly body: any; readonly header: HeaderReader }) => unknown
  /** Checks the signature before any store call. To refuse the delivery, it throws or returns false. */
  readonly verify?:
    | ((delivery: { readonly rawBody: Buffer; readonly header: HeaderReader }) => unknown)
    | undefined
}

const PRESETS = {
  stripe: ({ body }) => body?.id,
  github: ({ header }) => header('x-github-delivery'),
  shopify: ({ header }) => header('x-shopify-webhook-id'),
  standard: ({ header }) => header('webhook-id') ?? header('svix-id'),
} satisfies Record<string, Sender['eventId']>

type Overridable =
  'scope' | 'ttlMs' | 'waitMs' | 'maxRunMs' | 'meta' | 'recover' | 'maxRequestBytes' | 'methods'

/** The binding options that make sense for a webhook, and `verify`. */
export type WebhookOptions<Request> = Partial<
  Pick<BindingOptions<Request>, Overridable | 'releaseOn' | 'unguardedWhenStoreDown'> & Pick<Sender, 'verify'>
>

/** Stripe lets an event be sent again by hand for 30 days. */
const EVENT_TTL_MS = 30 * 24 * 3_600_000

const SENDER_RULES = {
  name: ['a non-empty string', (value) => typeof value === 'string' && value !== ''],
  eventId: A_FUNCTION,
  verify: A_FUNCTION,
} satisfies Record<keyof Sender, Rule>

/**
 * Binding options that handle each event of a sender once: `idempotency(once, webhook('stripe', { verify }))`.
 * The worse fault here is a lost event, so only a 2xx completes one, and any other ending runs again on redelivery.
 */
export function webhook<Request = unknown>(
  from: keyof typeof PRESETS | (Sender & WebhookOptions<Request>),
  options: WebhookOptions<Request> = {},
): BindingOptions<Request> {
  if (typeof from === 'string' && !Object.hasOwn(PRESETS, from)) {
    const known = Object.keys(PRESETS).join(', ')
    throw new TypeError(
      `Engang: there is no webhook preset "${from}". Use ${known}, or pass { name, eventId }.`,
    )
  }
  const given = typeof from === 'string' ? { name: from, eventId: PRESETS[from] } : from
  const { name, eventId, verify, ...rest }: Sender & WebhookOptions<Request> = { ...given, ...options }
  checkOptions({ name: name ?? null, eventId: eventId ?? null, verify }, SENDER_RULES)
  return {
    ...rest,
    scope: rest.scope ?? name,
    ttlMs: rest.ttlMs ?? EVENT_TTL_MS,
    recover: rest.recover ?? 'rerun',
    sender: { name, eventId, verify },
  }
}

/** Verifies a delivery and gives its event id, if it has one. */
export async function eventIdOf(
  { verify, eventId }: Sender,
  body: Body,
  type: MediaType,
  header: HeaderReader,
  maxBytes: number,
): Promise<string | undefined> {
  const rawBody = 'bytes' in body ? await plainBytes(body, maxBytes) : undefined
  if (verify) {
    if (!rawBody) {
      throw new Error(
        "Engang: `verify` needs the raw body, but a parser has read it. Mount the webhook's route first.",
      )
    }
    if (!(await isVerified(verify, rawBody, header))) throw new IdempotencyError('signature-invalid')
  }
  const given = 'parsed' in body ? body.parsed : textOf(rawBody as Buffer, type)
  const id = await eventId({ body: typeof given === 'string' ? parseDelivery(given, type) : given, header })
  if (typeof id === 'number') {
    // The application's parser may have rounded a larger integer, so that two events would share it.
    const largest = rawBody ? Number.MAX_VALUE : Number.MAX_SAFE_INTEGER
    return Math.abs(id) <= largest ? String(id) : undefined
  }
  return (typeof id === 'string' && id !== '') || typeof id === 'bigint' ? String(id) : undefined
}

/**
 * A verifier that throws on a forgery may return nothing at all. But so does a check that a missing header cut
 * short, as in `header('signature')?.includes(mac)`, so nothing is not enough from one that found no header.
 */
async function isVerified(
  verify: NonNullable<Sender['verify']>,
  rawBody: Buffer,
  read: HeaderReader,
): Promise<boolean> {
  let foundHeader: boolean | undefined
  function header(name: string): string | null {
    const value = read(name)
    foundHeader ||= Boolean(value)
    return value
  }
  try {
    const verdict = await verify({ rawBody, header })
    return verdict === undefined ? foundHeader !== false : Boolean(verdict)
  } catch {
    return false
  }
}

/** A stray byte must not hide the event id. Latin-1 reads any bytes, and keeps different ones apart. */
function textOf(bytes: Buffer, type: MediaType): string {
  return decodeText(bytes, type) ?? bytes.toString('latin1')
}

/** A number that a double would round is given as a string. A body that cannot be parsed has no fields. */
function parseDelivery(text: string, type: MediaType): unknown {
  try {
    return parseExactly(text, (literal) => `"${literal}"`).value ?? {}
  } catch {
    return type.format === 'form' ? Object.fromEntries(new URLSearchParams(text)) : {}
  }
}
