import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect } from 'vitest'

export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'))
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) })
}

/** Opens the page on a binding and a store. */
export async function visit(browser, url, binding, store) {
  const page = await browser.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  await page.goto(url)
  await page.getByRole('radio', { name: binding }).check()
  await page.getByRole('radio', { name: store }).check()
  const sees = (selector, text) =>
    expect
      .poll(async () => (await page.locator(selector).allTextContents()).join('|'), { timeout: 30_000 })
      .toMatch(text)
  return {
    page,
    sees,
    /** Clicks a button, and waits until what it does is over. */
    async press(name) {
      await page.getByRole('button', { name }).click()
      await page.locator('[data-action=send][aria-disabled=false]').waitFor()
      expect(errors).toEqual([])
    },
    seesState: (state) => sees('.lit', new RegExp(`^\\s*${state}\\s*$`)),
    /** The carrier's bookings with Engang, and with no key. */
    seesBookings: (keyed, keyless) => sees('.tally strong', new RegExp(`^${keyed}\\|${keyless}$`)),
  }
}
