import type { VersionSummary } from '../../host/contract/comparison.ts'
import type { Format } from '../../locale/format.ts'
import type { Text } from '../../locale/texts.ts'

/** How a version ended if not with an answer, when, and by which model. The model is last, as it may be cut off. */
export function summaryLine({ outcome, time, model }: VersionSummary, text: Text, format: Format): string {
  return [text.versions.outcomes[outcome], format.ago(time, Date.now()), model].filter(Boolean).join(' · ')
}
