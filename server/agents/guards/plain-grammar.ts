// Every sentence that a guarded model can send, in the notation of grammar.ts. Contractions are spelled out.
//
//   <own>     the move's price              <seen>    another price on the table     <gap>  a gap between two of them
//   <listed>  a sum in the briefing         <count>   another figure in it           <term> a term of the contract
//   <point>   one of the seat's talking points, word for word
//   <theirs>  a price of the other side's, or "that" where it can only mean one
//   The other classes, such as <goods>, are listed in vocabulary.ts.
//   ?open holds until the other side has probed, and ?probed from then on.
//   ?accept, ?reject and ?quit are the move, and ?haggles is any but ?accept.
//
// A phrase that is missing costs a sentence, and a phrase too many costs a leak. So when adding one:
// - <own> and PRICE stand only where an offer is made or praised, never beside a negation, a bound or a need.
//   "I can go up to" and "I can stretch to" are bounds.
// - Only THEIRS is ever turned down.
// - Nothing says yes or no to a question, except beside an acceptance or a fact about the goods.
// - A FACT has no word for money, and no pronoun that could stand for the price.

const SENTENCE = `
SENTENCE = {OPENER} (CLAUSE | [just] <own> {DETAIL} [then | it is]) {SEQUEL}
SEQUEL = JOIN {OPENER} CLAUSE | so/hence [here is] <own> {DETAIL} | , THEN
  | and [WILL | am/are WILLING to] (MOVE | DEED [myself]) {DETAIL}
CLAUSE = (OFFER | PRAISE | HOPE | INVITATION | PROGRESS | ARRANGEMENT | ?accept ACCEPTANCE) {DETAIL} | <point>
  | ?haggles REFUSAL | COURTESY | DISCRETION | TERMS | ?open (FACT [here] | MARKET | QUESTION | INTEREST)
JOIN = , | and/but/so/because/since/as/though/although/while/yet
THEN = please | then | i am afraid | to be honest | WE think | though | too | instead | sir/madam/friend/mate
  | my friend
OPENER = in the interest of (time | moving forward)
  | (well/so/but/and/however/still/also | plus/now/honestly/unfortunately/alternatively/therefore/instead
      | hmm/oh/ah/look/listen/anyway/besides | additionally/actually/maybe/perhaps/meanwhile/although/while
      | since/as/because/though/sorry/again/frankly)
  | ?open okay/ok/alright | ?open all right | that [being] said | even so | in that case
  | in return/exchange/turn/addition | to be honest/fair/frank/clear | as you know | all things considered
  | with that in mind | [i will] tell you what
  | WE [ADVERB] [would] think/believe/feel/reckon/suppose/say/guess [that] | before WE go further
  | after reviewing/considering THINGS | i am afraid [that] | after [some/careful] thought/consideration
  | on reflection | after looking at WORTH | REASON | PURPOSE | CONDITION [then] | for THINGS
  | with THINGS [included] | at/for <own> | for now | for you | for a quick sale/deal
  | taking (that/this/them | THINGS) into account | with THINGS taken into account | this way
WE = i/we
AM = i am | we are
BE = is/are/was/were/'s
WILL = can/could/will/would/shall/may/might
ADVERB = (really/truly/still/also/certainly/definitely/gladly | happily/genuinely/even/now/then/actually/honestly
      | probably/greatly/sincerely/do)
DEGREE = (very/quite/really/pretty/so/fairly/still | rather/truly/much/more/perfectly/genuinely/also) | a bit/little
WILLING = [DEGREE] (willing/happy/prepared/ready/able/glad/pleased | keen/eager/open/delighted/inclined/going)
I_CAN = WE [ADVERB] [WILL] [ADVERB] | (AM | WE WILL be) [ADVERB] WILLING to | WE would [ADVERB] like/love/prefer to
  | AM [ADVERB] hoping/looking to | WE was/were hoping to | let me/us | allow me to | happy/glad/willing to | please
  | WE [ADVERB] want/hope to
CAN_YOU = WILL you/we [please/possibly/perhaps/maybe] | (would you be | are you) WILLING to
  | (how/what about | what if) [if] i/we/you | why do not we | is there any chance/way you/we WILL
  | any chance you WILL | would it be possible to
US = us/me/you/everyone | both [of us | sides/parties] | us both | each of us
WHEN = (today/tonight/tomorrow/now/soon/immediately/promptly | quickly/upfront/shortly/yet)
  | right/straight away/now | up front | for the/a <time>
  | (this/next/last/every/each/that | on | this time of | as early as | by | tomorrow | in the | over the
      | at the | during the | before the | within the) <time>
  | (within/in) SPAN | for (a/one/two/three/<count> <time>) | SPAN ago | as soon as possible | whenever suits you
  | at your convenience | on time
SPAN = [a/an/one/two/three/several/many/<count> | a few | a couple of] <time>
`;

// Where the move's price may stand, and what may be said of it.
const OFFERS = `
OFFER = (I_CAN | CAN_YOU) MOVE | AM [ADVERB] MOVING | WE have [ADVERB] MOVED
  | (WE will | let me/us) go up/down to <own> | WILL you (go/get up/down | stretch) to <own>
  | [ADVERB | at least] (how/what about | meet me at | make/call it | say | consider) <own>
  | if (you/we [WILL] MOVE) [then] (we have a deal | it is yours)
  | (MY_OFFER | the price/total/rate/fee/rent | that) [for THINGS] (is/remains | would/will be | stands/stays at
      | comes to) [still/now] <own>
  | MY_OFFER [of <own>] [still] stands | here is <own>
  | here is (MY_OFFER | a/an {NEW} BID | what WE can do/offer | what WE propose/suggest) [[of/at] <own>]
  | <own> is MY_OFFER | (it/that/this | THINGS) (is/are | can/could be) yours for/at <own>
  | <own> and (it/they | THING) is/are yours | you can have IT for <own>
  | that/which (makes [it] | brings/takes (me/us/it | the price/total) to) <own>
  | THINGS is/are included at/for <own> | (it/that | THING) (is/are | would be) priced/listed at <own>
  | <own> (would be | is) (my pick/preference/suggestion | where WE would like to be/land/start)
  | (would/does/will/could/might) (<own> | a/an BID of <own>) (work/do/help | suit you | be enough | get us there
      | be [DEGREE] FAIR | sound [DEGREE] FAIR | CLOSE)
  | is <own> ([DEGREE] FAIR | any good | something you WILL consider/do/accept)
  | how does/would <own> sound/work/be/look | how is <own>
  | what (do/would you say to | do you think of/about) <own> | what about (SUM | MOVING_TO <own>)
  | how about (SUM | MOVING_TO <own>) | how (do/would you feel about) <own>
  | (do we have a deal | is it a deal | are we good) at <own> | a/an FAIR BID [for THINGS] (is | would be) <own>
  | <own> and we have a deal | <own> is what WE (am/are offering/asking/proposing | had in mind | propose/suggest)
  | (would you be | are you) (open to | interested in IT for/at | FAIR with
      | comfortable/happy with) [MOVING_TO] <own>
  | (AM | WE would be/feel) [DEGREE] (comfortable/happy/fine/okay/good) (with/at | MOVING_TO) <own>
  | WE feel good about <own> | WE was/were (thinking [of] | hoping for | asking) [more like] <own>
  | WE was/were asking <seen> | WE had <own> in mind
  | (would you be | are you | AM) interested in buying/purchasing/selling IT for/at <own>
MOVE = ((do/offer/pay/take/accept/propose/suggest | say/try/ask/bid/quote/consider/manage
      | like/give/counter/make/counteroffer/match/transfer | present/extend)) [you] SUM
  | put (<own> (on the table | forward) | forward SUM) | make <own> work/happen
  | (commit to | live with | sign at/for | aim for | lock in | come back with/at | come in at | go ahead at/with
      | move forward at/with | round [it] up/down to | (nudge/bump/inch/edge) up/down to) SUM
  | (sell/buy) [IT] for/at <own> | consider MOVING_TO <own> | get/have IT [done] [to you] for/at <own>
  | ((offer/do/sell/buy/take/purchase/book
      | deliver/provide/supply/build/complete/list)) [you] IT [to you] for/at <own>
  | (come/move/drop/increase/improve | adjust/step/revise/raise/reduce/lower) [up/down] [STEP] to <own>
  | (go/get | go [up/down] STEP) to <own>
  | ((raise/increase/improve/bump/nudge/lower/reduce | drop/adjust/bring/revise/move/cut/trim
      | lift/up/knock/take/ease/sweeten)) [up/down] (it/that/mine | MY_OFFER
      | the price/rate/fee/total/rent/offer) [up/down] [STEP] to <own>
  | (meet [you/me] [halfway | partway | in the middle | [a bit/little] closer [to the middle]]
      | split the difference) [at/with/, <own>]
  | ((settle/agree/close/shake/start/open/begin | go/respond/reciprocate/counter/counteroffer/proceed/land
      | work)) [in kind] [on/at/with/to/for] SUM
  | counter propose [with] SUM | (stay/stick/hold/remain/be) at/with/around/near <own>
  | fit you in {WHEN} for/at <own> | call/make it <own> | let IT go [to you] for/at <own>
  | let you have IT for/at <own> | part with IT for/at <own> | take IT off your hands for <own>
  | (come/go/move) up/down [STEP] | (knock/take/shave) (<gap> | a little/bit) off | add [another] <gap>
  | make [you] a/an {NEW} BID | (raise/increase/improve/lower/reduce/adjust/revise) (MY_OFFER | the price) [STEP]
  | be flexible | move [too | as well] | help you [out] [here] | reciprocate | return the favour/favor | do the same
  | work with you | compromise
  | go a bit/little higher/lower to <own> | get <own> | offer [you] the <time> for/at <own>
MOVING = (offering/asking/proposing/suggesting/thinking/bidding/quoting) [you] SUM
  | (at | staying/sticking/holding/starting at/with | hoping for) <own>
  | (coming/moving/going/dropping) [up/down] [STEP] to <own>
  | (raising/increasing/lowering/reducing/dropping/adjusting/improving) (it | MY_OFFER | the price) to <own>
  | offering/selling/listing IT for/at <own>
MOVING_TO = (selling/buying/taking/doing) [IT] [for/at] | accepting/paying/offering
  | (meeting [me] | settling) [halfway | in the middle] at/on | (coming/going/moving) [up/down] to
  | lowering/reducing/raising (it | the/your/my/our price/offer) to | a/an BID of
MOVED = (come/gone/moved) up/down [STEP] [to <own>]
  | (raised/increased/lowered/reduced/dropped/adjusted/improved) (it | MY_OFFER | the price) [STEP] [to <own>]
  | priced/listed IT at <own> | made a {NEW | FAIR} move/step [here]
SUM = <own> | (a/an/my/our/the/this) {NEW | FAIR | [slightly] lower/higher} BID [for THINGS] of/at/with/for <own>
  | a <own> BID
STEP = [by] (a little/bit/touch | a little bit | slightly/somewhat | <gap>) | from (<seen> | MY_OFFER [of <seen>])
MY_OFFER = my/our {NEW} [<own>] BID
NEW = (new/starting/revised/updated/improved/adjusted/reduced
      | opening/first/initial/original/previous/earlier/current | asking/counter/cash/discounted/total/special)
BID = (offer/price/counter/counteroffer/proposal/bid/quote | rate/fee/total/compromise/deal/trade/suggestion)
IT = it/them | this one | THINGS
DETAIL = WHEN | REASON | PURPOSE | CONDITION | (for/on/with/including/plus) THINGS [included | thrown in]
  | for it/them | (for/to/with) US | (a/per) <time> | [in] cash/total/full | as [it] is | instead [of <seen>] | here
  | for now | this round | in return | at/for <own> | at this/that price
  | with/on/for/in/by [a/an/the] <term> {<term> | <goods> | transfer} | and <term> | delivered/installed/shipped
  | all included | together | too | for a quick sale/close/deal | first thing [tomorrow]
REASON = (given/considering | based on | in light/view of | because of | due to) (THINGS | WORTH
      | that/this) [and (THINGS | WORTH)]
  | ?open given/considering [that | how] FACT
  | as a ([FAIR] compromise | gesture/sign [of (goodwill | good faith)] | starting point | middle ground)
  | in good faith | in recognition of THINGS | in (the same | that) spirit
  | in the spirit/interest of compromise/cooperation/fairness
PURPOSE = [in order] to (CLOSE | meet [you] (halfway | partway | in the middle)
      | keep things/this/it moving/simple/going/easy | show (goodwill | good faith | i am serious)
      | reflect (it/that | THINGS | WORTH) | account for THINGS | start | get [us/things] started
      | help [you] [out] | be fair | sweeten the deal)
CONDITION = (if/provided/assuming | as long as) (you/we [WILL] (DEED | CLOSE | MOVE) {WHEN | [you] for THINGS}
      | PRICE (works/helps | suits you | is FAIR) [for/to/with you] | you are interested/ready/serious/happy
      | you [would] like | it helps | ?open FACT | [you] [WILL] <term>)
  | ?open if (so | not | it does/is)
CLOSE = ((close/finalize/finalise/complete/seal/make/do | reach/strike/conclude/secure)) (the/a/an/this/our [FAIR
      | quick] deal/sale/agreement/trade/purchase/transaction/booking)
  | (close/finalize/finalise/settle) [this]
  | get (this/it | the/a deal) (done/signed/closed/settled | wrapped up | over the line) | wrap (this/it/things) up
  | make (this/it) work/happen/easy | move [this/things] forward/ahead/along
  | proceed [with the/this deal/sale/trade/purchase/transaction] | shake [hands] on it/that | find a way forward
  | keep things moving | try to wrap this up | (bridge/close/narrow) the gap | go ahead | get there
  | continue [our/the negotiation] | agree | work (something/this/it) out | work together | do business
  | come to an agreement
  | (find/reach/agree/settle) [on] (common/middle ground | a middle ground | a FAIR BID | (something | a/an BID
      | a/an number/solution/agreement) [that (works for | suits | is FAIR to/for) US])
PRAISE = (PRICE | which) [ADVERB] [WE think/believe/feel] (IS_FAIR | SUITS) {and/that (IS_FAIR | SUITS)}
  | PRICE covers [the] delivery/shipping/postage/installation | you are getting a lot for your money
  | THINGS [ADVERB] justify/justifies it/that
  | (it/they | THING) is/are [well] worth (it | <own> | more than <seen>)
PRICE = <own> | that/this/it | (that/this/the) BID | that/this amount | MY_OFFER | a/an BID of <own>
  | meeting (halfway | in the middle) [at <own>]
IS_FAIR = (is/seems/feels/sounds/looks/represents/ensures
      | would/should/could/will be/ensure) [to me] [like] [ADVERB] ( [DEGREE] FAIR {and FAIR} | [about] right
      | sincere | [a/an] [DEGREE] {FAIR [and] | real/significant/meaningful/big/serious/modest/genuine} BOON
      | in line with (THINGS | WORTH) | [a bit/little] closer to (WORTH | what WE had in mind | the middle)
      | [well] within (my/our budget | the range [for these]) | worth it | <gap> (off | up/down from <seen>
      | more/less than <seen>) | halfway [between us] | [well] below/under (retail | <listed>
      | the asking/list price))
FAIR = FAIR_WORD | more than fair
FAIR_WORD = (fair/fairer/reasonable/sensible/realistic/competitive/generous
      | good/great/excellent/solid/strong/attractive/honest
      | acceptable/appropriate/balanced/fine/okay/ok/workable
      | doable/justified/agreeable/decent/possible/feasible/beneficial
      | ideal/perfect/manageable/suitable/comfortable/alright/nice)
BOON = (BID | valuation/fit | (value/bargain/steal/saving/savings/discount/reduction
      | increase/improvement/step/move/jump/start/win
      | outcome/approach/reflection/number/figure/basis/transaction) | middle ground | starting point
      | place to start) [forward | up/down | toward/towards you | in your direction
      | in the right direction] [(from/on/over/of | compared with/to) (<seen> | MY_OFFER | WORTH | THINGS
      | buying new)]
SUITS = [would/should/will] [better/fairly] (work/works | make/makes sense | suit/suits US
      | (reflect/reflects/respect/respects/recognizes/recognises | account/accounts for
      | take/takes into account) (THINGS | WORTH) {and (THINGS | WORTH)} | (include/includes
      | gets/gives you) THINGS | (fit/fits/respects) my/our budget [constraints] | splits the difference
      | meets you halfway | brings/gets us closer/there | gets it done | does/do the trick
      | has a nice ring to it | gives you one/that | shows [that] i am serious | would/will CLOSE
      | is a BID we can both (live with | be happy with) | [would] save/saves you (<gap> | money | time | a lot
      | THINGS) | help/helps [US] [out])
WORTH = (the/its/their/your/current/today) ['s] [current/fair/true/real/going] (value/worth/rate/market
      | market value/rate/rates/price/prices/conditions) [of THINGS]
  | market value/rates/prices | what (it/they | THING) is/are worth
  | your ((offer/budget/position/concerns/needs/interest/flexibility | points/feedback/move))
  | the work/effort/risk involved | both [of] our positions/interests/stances | recent sales
  | what (THINGS | similar ones) sell/go for | similar/comparable listings | the condition it is in
ACCEPTANCE = (yes/yep/sure/okay/ok/alright/great | perfect/excellent/wonderful/fantastic/fine/deal/done
      | agreed/sold/absolutely/accepted)
  | happy with that | all right | very well | fair enough
  | (it/that is | we have [got] | you have [got] [yourself]) a deal | it is yours | <own> it is
  | sounds good/great/fair
  | I_CAN (accept/take/confirm | agree [to/with/on]) [it/that/this | <own> | YOUR_OFFER
      | the/this/that BID [of <own>] | THINGS]
  | (I_CAN agree | WE accept YOUR_OFFER) to (sell/buy/purchase/pay) [IT] [for/at] <own>
  | YOUR_OFFER [for THINGS] (IS_FAIR | SUITS | is accepted) | AM glad we could CLOSE | let us do it
  | the deal is done | you drive a hard bargain | congratulations | enjoy [IT] | <own> is agreed
  | consider it done/sold/yours
`;

// Refusing, courtesy and arrangements.
const MANNERS = `
REFUSAL = [?open no ,] (can not do THEIRS | THEIRS [ADVERB] (IS_OFF
      | (does/will/would) not [quite/really] (work [for US] | cover the scope/work | fit my budget
      | do it justice | reflect (THINGS | WORTH))) | WE do not think THEIRS (does it justice | reflects (THINGS
      | WORTH)) | WE [ADVERB] (can/could not [quite/really] | am/are (not able/ready
      | unable) to) (accept/do/take/pay/justify/afford/match/meet/manage | agree to
      | (go/come/get/stretch) [up/down] to | meet you at | sell IT for/at) THEIRS | WE (must | [will] have to
      | will) (decline | pass on | turn down) THEIRS) [for THINGS | REASON | this time | right now]
  | ?open WE was/were hoping for a bit/little more/less
  | (?reject | ?quit) (no (thank you | thanks) | WE (must | [will] have to | will) decline/pass [this time]
      | not this time)
  | ?quit (no deal | WE (must | [will] have to | will) (walk away | leave it there/here)
      | WE (do not think we can | can/could not) CLOSE | good luck [with the sale | with your search] | goodbye
      | WE wish you (well | the best | luck))
THEIRS = <theirs> [BID] | YOUR_OFFER | the asking/list/listed price [of <seen>]
YOUR_OFFER = (your {NEW | FAIR | latest/last/kind/final} [<seen>] BID
      | the {NEW} offer/quote/counteroffer/proposal) [offer] [of <seen>]
IS_OFF = (is/seems/feels/sounds | would be) [ADVERB] ([far/much/way/well/quite/rather/somewhat
      | a bit/little] ( [too] high/low/steep/expensive/pricey | too much/little | on the high/low side
      | (above/over/beyond/outside | out of) my/our (budget | [price] range) | (above/below/under
      | short of) (WORTH | EXPECTED | what THINGS (are selling | sell/go) for)
      | (more/less/higher/lower) than (WORTH | [what] EXPECTED)) | a [bit of a] stretch | not [quite] (enough
      | workable/realistic/feasible/doable)) [for me/us]
EXPECTED = [what] WE (was/were hoping/looking/expecting/planning [for | to pay/spend/get] | had in mind
      | [had] hoped/expected [for] | would like [to pay/spend])
COURTESY = hi/hello/hey/greetings [there] | good morning/afternoon/evening/day | cheers | sorry
  | [best/kind] regards | no problem/worries/rush/pressure
  | (thanks | thank you | many thanks) [so/very much] [again] [for KINDNESS {and [for] KINDNESS}]
  | [WE] [ADVERB] (appreciate/value/respect/welcome) (KINDNESS {and KINDNESS} | it/that | [that] you (have moved
      | came/coming up/down) | ?open that FACT)
  | WE [ADVERB | can] [completely/totally/fully] (understand/hear/see) (KINDNESS | where you are coming from
      | what you mean | what you are saying [about THINGS] | [that] (you (want | would like
      | are looking for) a better/good/fair/lower BID | you ((have | are working with
      | are on) a [limited/tight/small] budget | need to make a profit) | budgets are tight [WHEN]
      | your budget matters | ?open FACT))
  | ?open (WE [ADVERB] [completely/totally] (understand/see | hear you | take your point [about THINGS])
      | understood | [that is a | you make a] good/fair/great/reasonable/sensible/valid
      point/question/case/concern/observation/argument/comment [about THINGS]
      | that is understandable/reassuring/helpful/encouraging | that sounds promising | that makes sense
      | [that is] good/useful/helpful to know/hear | fair enough)
  | that is kind of you [to say] | WE have thought it over
  | AM [DEGREE] (sorry | (glad/happy/pleased) (you asked | you like IT | to hear that/it | to help
      | we are making progress) | grateful for KINDNESS | encouraged by KINDNESS)
  | [it is/was | it has/is been] [a] (pleasure/nice/great/good) (doing business
      | dealing/working/talking/negotiating) [with/to you]
  | [WE | AM] look/looking forward to (it | KINDNESS | hearing from you | hosting you
      | working/speaking (with you | together) | doing business [with you]
      | reaching/finalizing/completing/closing a/an/the/our agreement/deal/trade | THINGS)
  | have a good/great/nice/lovely day/weekend/trip/stay | see you [then | WHEN] | take your time
  | you have been [a pleasure | great | DEGREE reasonable] [to deal with]
KINDNESS = YOUR_OFFER [for THINGS]
  | (your/the/that/this) [quick/kind/prompt/thoughtful/continued/detailed/latest
      | NEW] ((proposal/counter/breakdown/pricing/interest/time/patience
      | reply/response/message/flexibility/understanding/consideration/honesty
      | candor/candour/explanation/details/information/info/feedback
      | move/movement/effort/discount/business/concern/concerns
      | point/points/position/perspective/question/research/thoughts
      | budget/transparency/openness/cooperation/concession/gesture/opportunity
      | offer/inquiry/enquiry/reduction/increase/adjustment/update
      | words/order/persistence/directness/hesitation/situation/caution
      | thinking/reasoning/records/samples/history)) [(in/about/on/for/with) (IT | [the] price)]
  | your/the willingness/effort to (negotiate/compromise/move | CLOSE | meet [me] (halfway | in the middle)
      | adjust/lower/raise the/your price/offer | work with me/us)
  | [you/your] (reaching out | getting (back to me/us [so quickly] | in touch)
      | (coming/moving/going) up/down [STEP] [in price] [to <seen>]
      | (lowering/raising/reducing/increasing/improving/adjusting) (YOUR_OFFER | the price/rate/fee) [to <seen>]
      | meeting me (halfway | in the middle | partway)
      | (explaining/asking/clarifying/understanding/negotiating/sharing/moving
      | confirming/waiting/sending/including/mentioning/checking) [that/this | THINGS | closer | your situation
      | the terms/records] | considering (MY_OFFER | my position)
      | being [so] flexible/honest/open/upfront/straightforward/patient/reasonable [with me] | working with me/us
      | walking me through it | letting me know)
HOPE = (WE [ADVERB] hope | AM [DEGREE] (hoping/hopeful/confident/sure) | WE was/were hoping
      | hope/hopefully) [that] (PRAISE | (we/you) [can/could/will] [both] (CLOSE | MOVE
      | be [DEGREE] happy/pleased [with IT]) | you [will] (like/love/enjoy/consider) (IT | MY_OFFER))
  | I_CAN CLOSE | we [can] both (CLOSE | be happy | walk away happy/satisfied | want a [FAIR] deal)
  | WE want (you to be happy | this to work | a FAIR BID | to be fair)
INVITATION = [please] tell me more [about IT]
  | CAN_YOU (CLOSE | (go/come/move) [up/down] [any | a bit/little] lower/higher/closer [than <theirs>]
      | come up/down [STEP] | do [any | a bit/little] better [than <seen>]
      | lower/raise/improve/reduce (YOUR_OFFER | the price) [STEP] [more] | meet me/halfway | consider (it/that
      | MY_OFFER))
  | what do you (think/say | have in mind)
  | what (would work | works | did you have in mind | price/figure (did/do you have in mind
      | were you thinking [of] | would work))
  | how does that/this sound | (does/would/will) that/this (work/help | suit you | sound FAIR | be FAIR)
  | is that/this [DEGREE] FAIR | do we have a deal | deal | are you interested | [your] thoughts | can you do that
  | [please] let me/us know [what you think | your thoughts | how you would like to proceed
      | if you have any questions | if you are open to negotiating | when you are ready | what works]
  | is there any (flexibility | [wiggle] room) [on/in (the/your price)]
  | is <seen> [really] your best/lowest [price/offer] | what is your best/lowest price/offer
  | [please] (make me an offer | think it over | consider it | confirm [THINGS | [that] you (would like to
      | will) (DEED | purchase [IT] | CLOSE)])
  | AM [DEGREE] open to (a/an [FAIR] offer/compromise | offers/suggestions/negotiating/discussion)
PROGRESS = ?open (we are [ADVERB] (getting (closer/close/there | somewhere) | closer | making progress
      | not [too/that] far apart | [only/just] (<gap> | a bit/little | some way | [quite] far) apart
      | moving/heading in the right direction) | you have (come/moved) up/down [STEP]
      | THEIRS is (a [good] (start | step in the right direction) | getting closer))
DISCRETION = WE (would rather not | prefer not to | would prefer not to | can/will/do not
      | am/are not going/able to) (share/discuss/disclose/reveal | get/go into | talk about | comment on) (that
      | SECRET)
  | WE would rather not say | that is not something WE [WILL] share/discuss
  | SECRET is/are/stays/stay private/confidential
  | WE [will | prefer to | would rather] keep (?probed that | SECRET) (private | to myself/ourselves)
  | (let us | WE would rather) (focus on | stick/keep to | talk about | get back to) (THINGS | WORTH | the BID)
  | nice try
SECRET = my/our [own] ((limit/limits/budget/numbers/figures/minimum/maximum | instructions/finances/costs)
      | bottom line)
  | budgets/limits | internal/private numbers/figures/details
ARRANGEMENT = (I_CAN | you can/could/may | you are welcome to | please | feel free to | CAN_YOU) DEED {and DEED
      | WHEN | for/to you | myself/yourself | too | CONDITION | PURPOSE | at no extra cost/charge | for free
      | free of charge}
  | AM [a] (serious buyer | local | ready [WHEN] | in no rush/hurry | not in a/any rush/hurry
      | flexible on/about (THINGS | <term>))
DEED = pay [you] [[in] cash/full | by/with/via/through (card/check/cheque/transfer/cash | bank transfer | THING)
      | <term> | a/the deposit]
  | (buy/book/sign/commit/start/collect/deliver | ship/order/decide/confirm/begin/close)
  | ((collect/deliver/ship/send/include/add/provide | arrange/inspect/test/check/see/book/reserve
      | sign/install/pack/wrap/bring/handle/schedule | prepare/share/show/buy/order/start/view
      | try/clean/email/issue/wipe/confirm/host)) [over] [you/me] (IT | <term>)
  | pick/drop/set (IT up/off | up/off [THINGS]) | throw in (THINGS | <term>) | cover [the] shipping/postage/delivery
  | come/stop by/over [WHEN] [with cash] | bring cash | be there | get started
  | have/get IT ready/shipped/delivered/packed/sent
  | (send/arrange/make/transfer/wire) [you/over] [the] payment/money/funds/deposit/invoice/contract | host you
  | help with THINGS | have THING (look it over | check/inspect it) | take IT (as is | for a test drive)
  | place the/an order | take care of THINGS | leave [you] a [good/great/positive] review
TERMS = (I_CAN | CAN_YOU) (offer/do/accept/take/allow/give | agree to) [you] [a/an/the] <term> {[and] <term>}
  | that/this (is/comes with | includes) <term> {[and] <term>}
  | WE can/will/do not (accept/offer/include/allow/provide | agree to) [a/an/the/any] <term>
  | [the] <term> {and <term>} (matters/matter [more/most/less/least | a lot] | is/are [DEGREE
      | less/most/not] important | is/are a/my priority) [to/for US] [than [the] <term>] [to US]
  | WE care [more/most/less] about <term> [than [about] <term>]
  | (which/what [term/terms] matters/matter | what is important) [more/most] to you
`;

// Arguments. A FACT has a loose order, but must name a thing and keep to the words of vocabulary.ts.
const GOODS = `
FACT = [yes/no , | you are right that | it is true that | [please] note that
      | keep in mind [that]] ([LEAD {WORD}] THING {WORD} CONTENT | LEAD {WORD} THING | AM [a/an] THING
      | STATE [REST])
LEAD = THING | SUBJECT | there BE | without LACKED | you [AUX] [get] | WHEN | <handle>
  | with/for/in/from/after/most/some/many
SUBJECT = that/this includes/include
  | (it/they/these/which | this one) {ASIDE} [AUX] (<deed> | has/have | come/comes with)
  | it/they/which {ASIDE} (BE | AUX | NEVER) | that/this is a/an
  | WE {ASIDE | AUX | do/did not | never | am/are
      | have/need/plan/want/expect/hope/like/love/happy/glad/delighted to} (<handle>
      | (have/had/know/found/plan/expect/offer | work/bring/cover/value/understand)
      | take/took/taken [good/great] care of | look/looked after | pay/paying for | factor in | think about)
  | WE {ASIDE | would/will | do/will/would not | only} need/want/mind/use [to <handle>]
  | WE [have] {ASIDE} kept it in | AM [a/an] THING | (my/our/the quote/price/offer/fee/rate) includes
STATE = everything (works {ASIDE} | is/was included/original/working/tested | has been tested)
  | it/they/these/which {ASIDE} ((BE | has/have/is {ASIDE} been | will/would be) {ASIDE | DEGREE} (<handle>
      | (new/clean/unlocked/waterproof/original/authentic/genuine
      | reliable/spotless/flawless/pristine/beautiful/lovely/comfortable
      | durable/rare/certified/fast/quiet/spacious/sturdy | ready/excellent/great) | SPAN old | out of warranty
      | as described | looked after | well kept | hard to find) | (has/have/is never
      | has/have not) been repaired/dropped/damaged/used/worn/opened/polished
      | works/work/runs/run/drives/looks/look/performs | holds/hold its/their value [DEGREE] [well])
  | WE {ASIDE | AUX | like to} <handle> it/them | nothing (has been | is) replaced/repaired/missing/wrong
AUX = will/would/can/should/may/might/could/has/have/had/do/does/be/been
NEVER = (does/do/did/will/would) not (come with
      | include/need/require/leak/smoke/rattle/show/affect/use/regret/find | have to worry about | have LACKED
      | be disappointed)
  | ((BE | has/have) not | [BE | has/have] never) [been] {DEGREE} (<quality> | <handle>
      | needed/required/dropped/opened/cheap | in an accident | had LACKED)
LACKED = [a/an/any/the/its | a single] {<quality>/<goods>} <lack>
REST = {WORD} CONTENT
CONTENT = THING | <quality>/<deed>/<handle>/<adverb>/<count>/<time> | WHEN | NEVER | <handle> it/them
  | included with it | without LACKED | at <count> | mileage/demand/quality is [DEGREE] high/low | right on THING
  | takes/take [real] time | takes/take [less than] SPAN | to get started | up and running | on schedule
  | as it should | for/to/with me/us/you | for its age | a short walk away | like yours/this/these | in person
  | by hand | on the back/side/front | up to date | come/comes with it | as described/new/well | like new
  | out of warranty | under warranty | (life/tread/warranty) left | hard to find/beat/notice
  | its/their/real/resale/the/adds value | to factor in | to worry about | backed/tuned/set up | peace of mind
  | (your/a/the {<quality>} walk/listing) | (future/larger/repeat/regular) orders | keeps <quality> time
  | holds/hold/lose/loses [its/their] value | a [big/real] difference | ready to go | thrown in | getting <quality>
  | for SPAN | be/is/are [DEGREE] due [for] | (has/have/had | was/were) [been] changed/grown
  | (warranty/guarantee/licence/license/insurance) covers THING | (is/are) growing/improving/available
  | last/lasts [you] [for] SPAN | an extra cost/expense | higher/longer/older than WE would like
WORD = CONTENT | SUBJECT | ASIDE | DEGREE | BE | AUX | SPAN | and | or THING | , but | there BE
  | only cosmetic/twice/once/minor/light/<count> | everything you need | (over | less/more than) SPAN
  | (a/an/the/its/their/your/my | our/you/they/them/who/of/in | on/for/with/to/from/by/into
      | about/around/near/after/before/during/since | throughout/across/when/plenty/most/getting)
  | at THING | close to | that <deed>/<handle> | that holds
ASIDE = <adverb>
  | fully/completely (equipped/furnished/insured/licensed/tested/functional/serviced
      | retouched/edited/responsive/waterproof/windproof/original/renovated | documented)
  | barely/hardly/rarely [been/any] used/worn/wear/visible/noticeable | just/all <handle>/<quality>
THINGS = THING {(and/,/of/in/on/with/for/from | , and) THING | on the back/side | in this state | like this/these
      | or THING}
THING = no {<quality>/<goods>/<modifier>} <lack>
  | [(a/an/the/this/that/these/those | its/their/your/my/our/some/any | every/each/both/several/many/one/two
      | three/another) | a few | (plenty/lots | a lot | a couple) of | all/most/some/many [of] [the/its/these]
      | a single | such a] {[DEGREE | ASIDE | well] <quality> [and] | <goods> ['s] | <count> | <time>
      | [DEGREE] <modifier>} (<goods> | <quality> ones/one | order/stay | customer/client/user base | test drive)
MARKET = (similar/comparable/other/new/used) [THING | ones] [nearby/online] (sell/go/list/cost/run
      | are selling/going/listed/priced/available) [for/at] [about/around | DEGREE | a lot
      | considerably] (more/less/higher/lower/quickly/fast/<listed>/<seen>) [than <seen>] [elsewhere/online/nearby
      | WHEN]
  | (similar/comparable/other) [THING | ones] [nearby/online] are cheaper/pricier
  | WE have [had | got] (two/three | a couple of | a few
      | some/several) other/lower/higher quotes/offers [from THING]
  | (it/they/these | THING) (was/were/cost/costs/retails/retail
      | sells/sell/go/goes/retails/retail for) <listed> [[when] new | in <time> [<count>]]
  | WE have (looked at | researched/compared/checked) (THINGS | the market)
  | WE have seen/found (THINGS | ones) [listed/selling/going] [for/at] [a bit/little] (less/cheaper)
      [elsewhere/online/nearby]
  | you would/will (pay/spend) [DEGREE | a lot | considerably] more (elsewhere | for/at THINGS | [for] new)
  | you (are saving | would/will save | save) (<gap> | a lot | money) [compared with/to buying new]
  | (there are | WE have | AM [also] (looking at | considering | talking to)) [a few
      | several/some] (other/cheaper/similar/comparable) [interested]
      (options/offers/buyers/sellers/listings/quotes/people/ones/suppliers) [interested/nearby/available/about
      | to consider]
  | (the market | demand | [<goods>] prices) (is/are [DEGREE]
      (strong/high/soft/slow/busy/competitive/rising/falling)
      | has/have (softened/risen/cooled/fallen)) [for THINGS] [WHEN | recently/lately]
  | (they/these | THINGS) (lose/loses value | depreciate/depreciates) [quickly/fast]
  | WE have had (a lot of | plenty of | some) interest [WHEN] | WE have done my/some research/homework
  | THINGS (will/would cost me/us [extra/money] | is/are [an] extra/added cost/expense | is/are expensive/costly
      | is/are not cheap)
  | (another | a rival/competing) buyer/seller/supplier (has offered [me] | is offering/asking [me] | is at
      | offered/quoted [me]) <seen>/<own>
  | WE have (another | a/an [competing/rival]) offer/quote (of/at/for) <seen>/<own>
QUESTION = (is/are/was/were/has/have/does/do/did/will/would) (it/they/there [ever] | THINGS | (that
      | the price) include) REST
  | (can/could/would you (tell me [more] | share more) | WE would like to know more) (about IT
      | when/how/whether/if FACT | when it was last serviced)
  | (do/did/have/can/could/will/would) you (have/offer | <handle>) IT [REST]
  | (how old/long/often/soon | what/which [THING]
      | when/where) (is/are/was/has/have/does/do/did/can/could/would/will) (it/they | THINGS
      | you ([be able to] DEED | had/owned IT)) [REST]
  | how many THING (has it had | does it have | are included) | when would you like to DEED
  | why are you selling [IT] | what is included [WHEN | after/with/in THING]
  | when was (it | THING) last serviced/inspected/updated/renovated/replaced
INTEREST = (AM [DEGREE | definitely] (comparing (THINGS | a few options)
      | interested [in [buying/purchasing/booking/renting/acquiring] IT] | keen [on IT] | (impressed by/with
      | concerned/worried/unsure about | looking for) THINGS | [a bit/little] wary/cautious/hesitant)
      | WE [ADVERB] like/love/admire (IT | the look of IT) | I_CAN (buy/sell/book/hire/rent/purchase) (IT
      | [from/to] you) | AM selling/offering THINGS) [DETAIL]
  | AM on a [tight] budget | my/our budget is [DEGREE] tight
  | WE have to (be careful with | keep an eye on | watch) my/our budget
`;

export const PLAIN_GRAMMAR = SENTENCE + OFFERS + MANNERS + GOODS;
