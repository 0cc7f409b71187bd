// The words that plain-talk.ts knows. A word that is missing costs a false alarm, and a word too many costs a leak:
// so there is no negation, finality, extreme or bound in BARGAINING ("not", "done", "all", "last", "only", "under").

/** A word and its regular forms. Stemming the message instead would take "not" for "note". */
function formsOf(word: string): string[] {
  if (word.length < 3) return [word];
  const roots = [word.replace(/e$/, ''), word.replace(/y$/, 'i'), word + word.slice(-1)];
  const endings = roots.flatMap((root) => [`${root}es`, `${root}ed`, `${root}ing`]);
  return [word, `${word}s`, `${word.replace(/y$/, 'i')}ly`, ...endings];
}

export const isFormOf = (word: string, root: string): boolean =>
  word.startsWith(root.slice(0, -1)) && formsOf(root).includes(word);

const wordsIn = (list: string) => list.trim().split(/\s+/);
const listed = (list: string): ReadonlySet<string> => new Set(wordsIn(list).flatMap(formsOf));

/** Offering, weighing and courtesy. These may stand anywhere. */
export const BARGAINING = listed(`
  a able about absolutely accept acceptable accommodate accordingly account acknowledge across actual actually add
  additional additionally adjust adjustment admire admit admittedly advantage advice affect afraid afternoon
  afterwards again ago agree agreeable agreement ah ahead aim align almost along already alright also alternative
  although am amenable amount an and annual another answer anyone anytime anyway apart apologies apologise apologize
  appealing appear apply appreciate approach appropriate are area around arrange arrive as ask assign assume assure
  at attach attention attract attractive average avoid aware back balance balanced bargain base based basis be bear
  beautifully because become been before began begin being believe beneficial benefit besides better between bid big
  bigger birthday bit bonus book boost both bought bridge brief brilliant bring brought browse build built bulk bump
  business busy but buy buyer by bye call came can candid care careful carry cash catch cause cautious celebrate
  certainly chance change charming chat check cheers child choice choose chose chosen circumstances city clarify
  clear clearly client close closer cold college come comfort comfortable comfortably coming comment commit
  commitment common community comparable compare comparison compelling competitive complete completely compliment
  compromise concern concerned concession confidence confident confirm congratulations connect consider considerably
  consideration considering constructive contact content context continue convenience convenient converge
  conversation convince cooperation cost could count counter counteroffer course courteous cover create credit
  curious current currently customer cut daily date daughter day deal decent decide decision dedicated definite
  definitely delay deliberate delighted demand demonstrate depend deposit describe deserve desire despite detail did
  difference different direct direction directly discount discuss discussion do doable does doing down downside
  drawback drive drop drove due during each eager eagerly eagerness earlier early earn ease easier easy effective
  efficient effort elegant elsewhere email encourage encouraging enjoy enjoyable enjoyed ensure enthusiasm
  equal equitable especially essential estimate evaluate even evening event everybody everyday everyone evident
  example excellent exceptional exchange excited excitement expect expectation expensive explain explore extend
  extra eye fact factor fair fairer fairly fairness faith familiar family fan fantastic far fare fast faster favor
  favorable favorite favour favourable favourite fee feedback feel felt fetch few figure finalise finalize find fine
  firm first fit flexibility flexible focus follow fond for form forth forthcoming forward found frank frankly free
  frequent friday friend friendly from full fully fun function furthermore future gain gap gave general generosity
  generous gently genuine genuinely gesture get getting gift give given giving glad gladly glance go goes going good
  goodbye goodwill got gracious grateful great ground growth guidance ha habit had half halfway handle hands handy
  happen happily happy has hassle hate have having he hear heard heavily heavy hello help helpful hence her here
  hesitant hey hi high highlight highly him his history hmm hobby hold holiday home honest honestly honesty honor
  honour hope hopeful hopefully host hot hour how however hunt hurdle hurry husband i idea ideal identical if
  imagine immediately impact important impressed impressive improve improvement in incentive inclined include
  including increase incredible incredibly indicate info information initial input insight instant instead intend
  intention interest interested interesting into introduce invest investment invite invoice involve is issue it its
  job jump just justify keen keenly kid kind kindness knew knock know knowledge lack land large late lately later
  learn learned let level life light lightly like likely line list listen listing little live load local lock
  logistics long longer look looking lot lots love lovely lovingly low lowball lower loyal loyalty luck luxury made
  main mainly major make manage manager many market marketplace match matter may maybe me mean meaningful meanwhile
  meet memorable mention message met method middle midpoint might mind minor minute mixed modest modestly moment
  momentum monday money month monthly moreover morning mostly motivated motivation move movement much mutual my
  myself name narrow natural naturally near nearby nearly neat need negotiation neighbor neighbour nevertheless new
  newly next nice nicely nicer nonetheless normal normally note notice noticeable now nudge number objection
  obviously occasion of offer office often oh ok okay on one ones online open opening openness operate opinion
  opportunity opt option order ordinary organise organize original other others our ourselves outcome outstanding
  overall own pace package paid pair partial particular particularly partly partner partnership partway path
  patience patient pay payment peace people per perfect perhaps perk person personal personally perspective phase
  place plan play pleasant please pleased pleasure plenty plus point polite popular position positive possibility
  possible potential practical prefer preference prepare prepared present presentation pretty previous price pricey
  pricing pride priority probably procedure proceed process productive progress promising prompt promptly proper
  properly proposal propose proud prove provide purchase purpose put quantity quarter question quick quicker quickly
  quite quote raise range rate rather rating reach read ready real realise realistic reality realize really reason
  reasonable reasonably reasoning reassure reassuring recall receive recent recently reciprocate recognise recognize
  recommend reconsider reduce reduction refer reflect reflection reflective regarding regards regular relationship
  relative relatively relax relevant relist rely remain remember remind renew repeat reply request require
  reschedule research resolution resolve respect respectful respond response responsible responsive result return
  review revise revision reward rich right risk round routine run rush safe said sale same satisfaction satisfied
  satisfy saturday save saving saw say schedule school seal seamless search second secure see seem seen select
  selection sell seller send sense sensible sensitive sent serious serve settle several shake shall share shave she
  shift shop short shortly should show shown side sign significant similar simple simpler simplicity simplify since
  sincere single situation sized slightly small smaller smart smooth smoothly so soften sold solid solution solve
  some someone something somewhat somewhere son soon sorry sort sound source space speak special specific speed
  spend spirit split spoke spoken spring stage stand standard start state status stay steady steal steep step stick
  still store straight straightforward strength stretch strong student study stuff style substantial success
  successful such suggest suggestion suit suitable summer sunday superb supply support suppose sure surprise sweet
  sweeten swift tailor take taken taking talk target task taste teach tell tempting term terrific test text thank
  thankfully thanks that the their them then there therefore these they thing think thinking third this thorough
  those though thought thoughtful thrilled throw thrown thursday tight time timeline timing tiny to today together
  told tomorrow tonight too took toss total totally touch tough toward towards town trade transaction transfer
  transparency transparent travel trend trim trouble truly trust truthfully try tuesday turnaround twice type
  typical typically understand understandable understanding understood undervalue unfortunately unique up upcoming
  update upfront upside urgent us use useful usual usually valid value various vary venture version very view vision
  visit volume want warm warmly was watch way we wedding wednesday week weekend weekly weigh welcome well went were
  what when whenever whether which while who whom whose why wide widely wife will willing willingness win winter
  wise wish with within without wonder wonderful work workable worried worry worth worthwhile worthy would wow wrap
  write written year yes yesterday yet you young your yours yourself yourselves
`);

/** Things for sale, and what is said of them. A clause with one of these may be a description. */
export const GOODS = listed(`
  accessory adapter age airport amenities antique apartment app appliance art assembly asset authentic availability
  available bag balcony batch bathroom battery beautiful bedroom bicycle bike book boots box brake brand breakfast
  bright bundle cabinet cable camera capacity car carrier case catering certificate certified chain chair charge
  charger chip classic clean coat coffee collect collection collector color colour company computer condition
  console contract controller cosmetic cotton couch crack craftsmanship crew custom damage data dated defect deliver
  delivery dent deposit depreciation description design desk device dish display dress driver durability durable
  edition engine enquiry equipment experience experienced fabric faded feature file flat flaw flawless flight food
  frame freight fresh fridge fuel furnished furniture game garden gb gear glass gold goods gorgeous guarantee guest
  guitar handmade hat headphones heating history home hotel house immaculate ingredient inquiry inspected inspection
  install installation instrument insurance insured integration interior iphone item jacket journey keyboard kit
  kitchen labor labour laptop lease leather lens licence license lifespan linen location luggage machine maintained
  maintenance manual manufacturer mark mat material mattress meal memory menu mile mileage mint missing model modern
  monitor motor mount necklace neighborhood neighbourhood network newer night oak old older onboarding organic owner
  pack packaging paint painting paperwork parking parts perform performance phone photo piano pick pickup picture
  piece pixel platform popular portion postage premium printer pristine processor product production professional
  project property quality quiet ram rare rating receipt record refurbished reliability reliable remote renovated
  rent rental repair replace replacement reputation resale restored retail revenue ride ring roof route rust scratch
  screen scuff sealed season seat security service serviced set setup shape ship shipping shirt shoe silver size
  sleeve sofa software spacious spare speaker spec specification spotless stain station steel stock storage strap
  sturdy style stylish subscription supplier supply support tablet tb team tenant tested ticket tire toll tool tour
  toy traffic training transmission transport trip truck tv tyre unit unlocked upgrade used user utilities van
  vehicle version view vintage volume warranty watch water wear weight wheel wood wool worn
`);

/** Talk of money, of moving or of running out. A clause with one of these is never a mere description. */
export const STAKES = listed(`
  afford allow amount anymore anything approve bare bargain bid bottom buck budge budget cap cash ceiling cent cheap
  cheaper cheapest closed compromise concession counter cut deal depleted discount dollar done drained dry duration
  else elsewhere empty end exhausted figure final finally finished floor forbid frozen fund further gone guess
  haggle higher highest increase keep kept least leeway less limit locked lose loss lower lowest margin maximum
  means minimum money move negotiable negotiate negotiation number offer otherwise paid pay peak penny permit price
  profit raise rather reduction refuse resources ruled sale sell shut sooner spend spent stay stop sum total
  ultimatum unless veto walk wallet wiggle
`);

/** Negation, totality and bounds. These are never goods, even if a briefing has them, and never the speaker's own. */
export const ABSOLUTES: ReadonlySet<string> = new Set(
  wordsIn(`
    above after against all always behind below beneath best beyond cannot end enough entire entirely ever every
    everything exact exactly except fixed forever last left more most must neither never no none not nothing nowhere
    off once only out outside over past than through top under until where whole
  `),
);
