import { IdempotencyError } from '../errors.ts'
import { MAX_DEPTH } from '../payload/fields.ts'

const QUOTE = 0x22
const BACKSLASH = 0x5c
const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y
/** A double keeps any number that is written in this many characters with no exponent. */
const SAFE_LENGTH = 15
/** No double is printed with more significant digits. */
const MOST_DIGITS = 17

/**
 * Parses JSON without merging numbers that a double cannot tell apart, such as neighbouring integers above 2^53:
 * `rewrite` gives the JSON that stands for each, and `inexact` counts them. Throws a SyntaxError as `JSON.parse` does.
 */
export function parseExactly(
  text: string,
  rewrite: (literal: string) => string,
): { value: unknown; inexact: number } {
  let rewritten = ''
  let copied = 0
  let inexact = 0
  let depth = 0
  for (let at = 0; at < text.length; at++) {
    const character = text[at] as string
    if (character === '"') at = endOfString(text, at)
    else if (character === ']' || character === '}') depth--
    else if (character === '[' || character === '{') {
      // Refused here, since parsing a body of nothing but brackets takes fifty times its size in memory.
      if (++depth > MAX_DEPTH) throw new IdempotencyError('payload-too-deep')
    } else if (character === '-' || isDigit(character)) {
      const end = endOfSafeNumber(text, at)
      if (end) {
        at = end - 1
        continue
      }
      NUMBER.lastIndex = at
      const literal = NUMBER.exec(text)?.[0] ?? character
      if (losesDigits(literal)) {
        rewritten += text.slice(copied, at) + rewrite(literal)
        copied = at + literal.length
        inexact++
      }
      at += literal.length - 1
    }
  }
  return { value: JSON.parse(rewritten + text.slice(copied)), inexact }
}

function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === QUOTE) return at
    if (code === BACKSLASH) at++
  }
  return text.length
}

function isDigit(character: string): boolean {
  return character >= '0' && character <= '9'
}

/** Undefined for a number that is long or has an exponent. Nearly all are neither, and cost no more than this. */
function endOfSafeNumber(text: string, start: number): number | undefined {
  for (let at = start + 1; at <= start + SAFE_LENGTH; at++) {
    const character = text.charAt(at)
    if (character === 'e' || character === 'E') return undefined
    if (character !== '.' && !isDigit(character)) return at
  }
  return undefined
}

function losesDigits(literal: string): boolean {
  const digits = significantDigits(literal)
  if (digits.length > MOST_DIGITS) return true
  const printed = String(Number(literal))
  return printed !== literal && significantDigits(printed) !== digits
}

function significantDigits(literal: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(literal.replace(/e.*|\./gi, ''))?.[0] ?? ''
}
