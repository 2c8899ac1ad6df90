import { LIMITS } from '../../host/contract/limits.ts'
import type { ProblemCode } from '../../host/contract/problem.ts'
import { count } from './count.ts'

export const problems: Record<ProblemCode, string> = {
  'bad-request': 'The deck could not read that request. Reload the page and try again.',
  'request-too-large': 'That is more than the 1 MB that the deck accepts at once. Send less.',
  'need-too-long': `That is longer than ${count(LIMITS.needChars, 'character')}. Shorten it and try again.`,
  'topic-missing': 'This topic no longer exists. Start a new one with /deck.',
  'topic-read-only': 'This topic belongs to another chat. Copy it to this chat first.',
  'card-missing': 'That card is no longer in this topic. Check your choice and try again.',
  'citation-missing': 'This deck citation no longer exists. Remove its chip and cite the cards again.',
  'citation-foreign': 'This deck citation was made in another chat. Remove its chip and cite the cards here.',
  'citation-too-large': `A citation holds at most ${count(LIMITS.cardsPerCitation, 'card')}. Keep fewer and try again.`,
  'draft-changed': 'Your draft changed just then, so nothing was added to it.',
  'round-running': 'This topic is still being researched. Wait for the round, or stop it.',
  'too-many-rounds': `This chat already has ${count(LIMITS.roundsPerConversation, 'round')} running. Wait for one, or stop it.`,
  'chat-unavailable': 'DSH could not open this chat. Reload the page, or use a new chat.',
  'chat-busy': 'This chat is still answering or compacting, or has a message queued. Wait for it, or stop it.',
  'turn-missing': 'That turn is not in this chat, or has not ended. Reload the page and try again.',
  'turn-compacted': 'This turn has just become part of a summary. Open Delete again to see what can be done.',
  'action-unavailable': 'That cannot be done to this kind of turn.',
  'question-empty': 'The question is empty. Type something, or keep an attachment.',
  'images-unseen': 'This model cannot see images, so it would answer without them.',
  'model-unavailable': 'This model is no longer available. Pick another one.',
  'version-gone': 'That version no longer exists.',
  'version-not-made': 'DSH could not make the new version. Your chat is unchanged.',
  'version-unreadable':
    'DSH cannot read this version back from disk, so it may not survive a restart. The previous one keeps its sidebar row.',
  'settings-not-carried': 'That version could not take this chat’s current permissions, so it was not used.',
  'service-missing':
    'The deck needs a DSH service that is turned off. Enable it under Plugins or in your profile, then try again.',
  'worker-not-started': 'DSH could not start the research. Fix the cause shown and try again.',
  'model-auth': 'The model provider refused the key. Check it under Settings → Models, then try again.',
  'model-failed': 'The model returned an error. Try again, or pick another model for this chat.',
  'model-idle': 'The model did no usable research. Try again, or pick another model for this chat.',
  'search-failed': 'The web search failed. Check DSH’s web search settings, then try again.',
  'github-down': 'GitHub could not be reached. Check your network or proxy, then try again.',
  'github-limited':
    'GitHub’s request limit is used up. Wait for it to reset, or set DECK_GITHUB_TOKEN for a higher one.',
  'github-token': 'GitHub refused the token. Replace or remove DECK_GITHUB_TOKEN, then try again.',
  'store-unusable':
    'The deck cannot use its database, and has left it as it is. Fix the cause shown, or move the file away to start afresh.',
  'store-newer': 'A newer dsh-deck wrote this database, so it was left as it is. Update the plugin.',
  offline: 'The deck cannot reach DSH. Check that DSH is running with the plugin enabled.',
  unexpected: 'Something went wrong in the deck. Try again.',
}
