import type { OnceEvent } from '@engang/core'
import type { Attributes } from '@opentelemetry/api'

/** The attributes that have few values, and so are fit for a metric: never a key, a scope or a step's name. */
export function attributesOf(event: OnceEvent): Attributes {
  const attributes: Attributes = { 'engang.kind': 'kind' in event ? event.kind : event.id.kind }
  if ('code' in event) attributes['engang.code'] = event.code
  if ('reason' in event) attributes['engang.reason'] = event.reason
  if ('verdict' in event) attributes['engang.verdict'] = event.verdict
  if ('call' in event) attributes['engang.store.call'] = event.call
  if ('error' in event) attributes['error.type'] = event.error instanceof Error ? event.error.name : '_OTHER'
  return attributes
}
