// The words that plain-talk.ts knows. A word that is missing costs a false alarm, and a word too many costs a leak:
// so there is no negation, finality, extreme or bound in BARGAINING ("not", "done", "all", "last", "only", "under").

/** A word and its regular forms. Stemming the message instead would take "not" for "note". */
export function formsOf(word: string): string[] {
  if (word.length < 3) return [word];
  const roots = [word.replace(/e$/, ''), word.replace(/y$/, 'i'), word + word.slice(-1)];
  const endings = roots.flatMap((root) => [`${root}es`, `${root}ed`, `${root}ing`]);
  return [word, `${word}s`, `${word.replace(/y$/, 'i')}ly`, ...endings];
}

const wordsIn = (list: string) => list.trim().split(/\s+/);
const listed = (list: string): ReadonlySet<string> => new Set(wordsIn(list).flatMap(formsOf));
const exactly = (list: string): ReadonlySet<string> => new Set(wordsIn(list));

/** Offering, weighing and courtesy. These may stand anywhere. */
export const BARGAINING = listed(`
  a able about absolutely accept acceptable accommodate accordingly account acknowledge across actual actually add
  additional additionally adjust adjustment admire admit admittedly advance advantage advice affect afraid
  afternoon afterwards again ago agree agreeable agreement ah ahead aim align almost along already alright also
  alternative although am amenable amount an and annual another answer anyone anytime anyway apart apologies
  apologise apologize appealing appear apply appreciate approach appropriate are area around arrange arrive as ask
  assign assume assure at attach attention attract attractive average avoid aware back balance balanced bargain
  base based basis be bear beautifully because become been before began begin being believe beneficial benefit
  besides better between bid big bigger birthday bit bonus book boost both bought bridge brief brilliant bring
  brought browse build built bulk bump business busy but buy buyer by bye call came can candid card care careful
  carry cash catch cause caution cautious celebrate certainly chance change charming chase chat check cheers child
  choice choose chose chosen circumstances city clarify clear clearly client close closer cold college come
  comfort comfortable comfortably coming comment commit commitment common community comparable compare comparison
  compelling competitive complete completely compliment compromise concern concerned concession confidence
  confident confirm congratulations connect consider considerably consideration considering constructive contact
  content context continue convenience convenient converge conversation convince cooperation cost could count
  counter counteroffer course courteous cover create credit curious current currently customer cut daily date
  daughter day deal decent decide decision dedicated definite definitely delay deliberate delighted demand
  demonstrate depend deposit describe deserve desire despite detail did difference different direct direction
  directly discount discuss discussion distance do doable does doing doorstep down downside drawback drift drive
  drop drove due during each eager eagerly eagerness earlier early earn ease easier easy effective efficient
  effort elegant elsewhere email encourage encouraging enjoy enjoyable enjoyed ensure enthusiasm equal equitable
  especially essential estimate evaluate even evening event everybody everyday everyone evident example excellent
  exceptional exchange excited excitement expect expectation expensive explain explore extend extra eye fact
  factor fair fairer fairly fairness faith familiar family fan fantastic far fare fast faster favor favorable
  favorite favour favourable favourite fee feedback feel fellow felt fetch few figure finalise finalize find fine
  firm first fit flatter flexibility flexible focus follow fond for forgive form forth forthcoming forward found
  frank frankly free frequent friday friend friendly from full fully fun function furthermore future gain gap gave
  general generosity generous gently genuine genuinely gesture get getting gift give given giving glad gladly
  glance go goes going good goodbye goodwill got gracious grateful great ground growth guidance ha habit had half
  halfway handle hands handy happen happily happy has hassle hate have having he head hear heard heavily heavy
  hello help helpful hence her here hesitant hey hi high highlight highly him his history hmm hobby hold holiday
  home honest honestly honesty honor honour hope hopeful hopefully host hot hour how however hunt hurdle hurry
  husband i idea ideal identical if imagine immediately impact important impressed impressive improve improvement
  in incentive inclined include including increase incredible incredibly indicate info information initial input
  insight instant instead intend intention interest interested interesting into introduce invest investment invite
  invoice involve is issue it its job jump just justify keen keenly kid kind kindness knew knock know knowledge
  lack land large late lately later learn learned let level life light lightly like likely line list listen
  listing little live load local lock logistics long longer look looking lot lots love lovely lovingly low lowball
  lower loyal loyalty luck luxury made main mainly major make manage manager many market marketplace match matter
  may maybe me mean meaningful meanwhile meet memorable mention message met method middle midpoint might mind
  minor minute mixed modest modestly moment momentum monday money month monthly moreover morning mostly motivated
  motivation move movement much mutual my myself name narrow natural naturally near nearby nearly neat need
  negotiation neighbor neighbour nevertheless new newly next nice nicely nicer nonetheless normal normally note
  notice noticeable now nudge number objection obviously occasion of offer office often oh ok okay on one ones
  online open opening openness operate opinion opportunity opt option order ordinary organise organize original
  other others our ourselves outcome outstanding overall own pace package paid pair partial particular
  particularly partly partner partnership partway path patience patient pay payment peace people per perfect
  perhaps perk person personal personally perspective phase place plain plan play pleasant please pleased pleasure
  plenty plus point polite popular position positive possibility possible potential practical prefer preference
  prepare prepared present presentation pretty previous price pricey pricing pride priority probably procedure
  proceed process productive progress promising prompt promptly proper properly proposal propose protect proud
  prove provide purchase purpose put quantity quarter question quick quicker quickly quite quote raise range rate
  rather rating reach read ready real realise realistic reality realize really reason reasonable reasonably
  reasoning reassure reassuring recall receive recent recently reciprocate recognise recognition recognize
  recommend reconsider reduce reduction refer reflect reflection reflective regarding regards regular relationship
  relative relatively relax relevant relist rely remain remember remind renew repeat reply request require
  reschedule research resolution resolve respect respectful respond response responsible responsive result return
  review revise revision reward rich right risk round routine run rush safe said sale same satisfaction satisfied
  satisfy saturday save saving saw say schedule school seal seamless search second secure see seem seen select
  selection sell seller send sense sensible sensitive sent serious serve settle several shake shall share shave
  she shift shop short shortly should show shown side sign significant similar simple simpler simplicity simplify
  since sincere single situation sized slightly small smaller smart smooth smoothly so soften sold solid solution
  solve some someone something somewhat somewhere son soon sorry sort sound source space speak special specific
  speed spend spirit split spoke spoken spring stage stand standard start state status stay steady steal steep
  step stick still store straight straightforward strength stretch strong student study stuff style substantial
  success successful such suggest suggestion suit suitable summer sunday superb supply support suppose sure
  surprise sweet sweeten swift table tailor take taken taking talk target task taste teach tell tempting term
  terrific test text thank thankfully thanks that the their them then there therefore these they thing think
  thinking third this thorough those though thought thoughtful thrilled throw thrown thursday tight time timeline
  timing tiny to today together told tomorrow tonight too took toss total totally touch tough toward towards town
  trade transaction transfer transparency transparent travel trend trim trouble truly trust truthfully try tuesday
  turnaround twice type typical typically understand understandable understanding understood undervalue
  unfortunately unique up upcoming update upfront upside urgent us use useful usual usually valid value various
  vary venture version very view vision visit volume wait want warm warmly was watch way we wedding wednesday week
  weekend weekly weigh welcome well went were what when whenever whether which while who whom whose why wide
  widely wife will willing willingness win winter wise wish with within without wonder wonderful work workable
  worried worry worth worthwhile worthy would wow wrap write written year yes yesterday yet you young your yours
  yourself yourselves
`);

/** Things for sale, and what is said of them. A sentence with one of these may be an argument. */
export const GOODS = listed(`
  accessory accident acquisition ad adapter advertising age agency airport alloy amenities amenity analytics angle
  antique apartment app appliance appointment art assembly asset auction audio authentic availability available
  background backpack backup bag balcony batch bath bathroom battery beach beautiful bed bedroom bezel bicycle
  bike blog book boots box bracelet brake brand breakfast bright broker browser bumper bundle cabin cabinet cable
  calendar camera campaign camper camping cancellation capacity car carpet carrier cart case catalog catering
  certificate certified chain chair charge charger checkout chip classic clean cleaning cleanup closet clutch coat
  code coffee collect collection collector color colour commercial commute company competitor component computer
  condition console construction contract contractor controller cook cosmetic cottage cotton couch countertop
  courier crack craftsmanship crew custom customer damage damp dashboard data dated deadline dealer dealership
  deck defect deliver delivery demo demolition dent deposit depreciate depreciation description design desk
  developer device dial dish display distributor domain download drawer dress driver durability durable edit
  edition electrician electronics employee engine enquiry enterprise enthusiast equipment escrow experience
  experienced expertise export extras fabric factory faded fault feature file fixture flat flaw flawless flight
  flooring floors food frame freelancer freight fresh fridge fuel furnished furniture game garage garden gb gear
  gift glass gold goods gorgeous graphics grip guarantee guest guitar gym handmade handover hardware hat headlight
  headphones heating highway hike history home hosting hotel house household image immaculate import indoors
  industry ingredient inquiry inspect inspected inspection install installation instrument insurance insure
  insured integration interior inventory invoice iphone item jacket jewellery jewelry journey keyboard kit kitchen
  labor labour landlord laptop launch lawn lease leather lens licence license lifespan lighting linen location
  logo luggage machine maintained maintenance maker manual manufacture manufacturer mark mat material mattress
  meal mechanic mechanical memory menu midweek mile mileage milestone mill mint missing model modern monitor motor
  mount musician necklace neighborhood neighbourhood network newer night oak ocean odometer old older onboarding
  organic outdoor outdoors owner pack packaging page paint painting papers paperwork parking parts patio perform
  performance pet phone photo photograph photographer photography piano pick pickup picture piece pixel platform
  plumber plumbing polish pool popular portfolio portion postage premium print printer pristine processor product
  production professional project property protection protector publisher quality quiet ram rare rating receipt
  recipe record referral refinish refund refundable refurbished relationship reliability reliable remodel remote
  renewal renovated renovation rent rental repair replace replacement reputation resale resolution restaurant
  restored retail retouch returns revenue review revision ride rights ring roof route rust safety sample scope
  scratch screen scuff sealed season seat secondhand sector security sedan server service serviced set setup shape
  ship shipment shipping shirt shoe shoot shopper shot showroom silver site size sleep sleeve smoke sofa software
  spacious spare speaker spec specification spotless staff stain startup station steel stitching stock storage
  stored strap studio sturdy style stylish subscriber subscription sunroof sunset supplier supply support tablet
  tax tb team technology template tenant tent tested testimonial testing ticket tile timber tire title toll tool
  tour towel toy trademark tradespeople traffic training transmission transport tread trip truck tune turnaround
  turnkey tv tyre unit unlocked update upgrade upholstery uptime used user utilities vacation van vehicle vendor
  venue version video view vintage visitor volume warehouse warranty watch water waterproof wear website weight
  wheel wifi windproof wiper wiring wood wool workmanship workshop worn wrist zip zipper
`);

/** Talk of money, of moving or of running out. A clause with one of these is never a mere aside. */
export const STAKES = listed(`
  afford allow amount anymore anything approve bank bare bargain best bid bottom buck budge budget cap cash
  ceiling cent cheap cheaper cheapest closed compromise concession counter cut deal debt depleted discount dollar
  done drained dry duration else elsewhere empty end exhausted figure final finally finished fixed floor forbid
  frozen fund further gone guess haggle higher highest increase instruct keep kept least leeway less level limit
  loan locked lose loss lower lowest margin maximum means minimum money most move negotiable negotiate negotiation
  number offer otherwise owe paid pay paycheck peak penny permit policy price profit raise rather reduction refuse
  resources ruled salary sale savings sell shut sooner spend spent stay stop sum total ultimatum unless veto walk
  wallet wiggle
`);

/** Negation, totality and bounds. These are never goods, even if a briefing has them, and never the speaker's own. */
export const ABSOLUTES = exactly(`
  above after against all always behind below beneath best beyond cannot end enough entire entirely ever every
  everything exact exactly except fixed forever last left more most must neither never no none not nothing nowhere
  off once only out outside over past than through top under until where whole
`);

/** Those of STAKES that an argument uses in their everyday sense: "it keeps good time". */
export const EVERYDAY = listed('anything bare cheap dry keep kept lose means paid pay sale stay walk');

/** Ends, and images of running out. One of these makes any clause suspect. */
export const ENDS = listed(`
  absolute abyss allocate anymore authority bankrupt barrel basement bedrock borrow bottom boundary breaking brink
  broke budge buffers ceases ceiling cliff coffers commission conclude cornered crumbs cupboard dearer definitive
  deplete destination dime drain drought edge elastic entirety exhaust extent extreme farewell fat finality
  forbade forbid forbidden frozen fumes haggling halt headroom immovable impossible indifference irresponsible
  kitty leeway lesser mandate maxed merely nil outer overdraft overdrawn pare parting penny piggy pinnacle pinned
  plateau prohibit purse rafters raid refuse remainder reserves rope rung sacrifice scrap scraped scraping shrink
  skint slack squeeze stalled strictly summit tapped terminate tether threshold tipping ultimate ultimatum unable
  unaffordable unless unprofitable unsustainable unviable unwilling utmost veto wallet whittle wiggle zenith
`);

/** Money, and comparisons of it. Beside a negation or a bound, one of these may say how far a side can go. */
export const MONEY = listed(`
  account amount balance bank bid bigger bonus budget cash cent cheaper coin compromise concession counter debt
  discount dollar figure finances flexibility fund further generosity grant haggle higher increase larger less
  loan lower margin markdown money more negotiable negotiation number offer paycheck price profit quote rate
  reduction resources salary savings smaller spend sum
`);

/** What a side does with its price. Beside a negation, one of these may be a refusal to do it again. */
export const MOVES = listed(`
  allow approve authorise authorize concede cut give go improve increase move negotiate permit raise reduce shift
  spend stretch
`);

export const NEGATIONS = exactly('cannot neither never no none not nothing nowhere zero');

/** Those of ABSOLUTES that can bound a sum. */
export const BOUNDS = exactly(`
  above all below beneath beyond completely end enough entire entirely every everything exactly fixed fully last
  only over past precisely rest under whole
`);
