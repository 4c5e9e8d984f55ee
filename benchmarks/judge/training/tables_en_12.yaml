- question: What discounts do students, seniors and groups get?
  golden: |
    {1 Students get 20% off with ID.} {2 Seniors get 30% off on weekdays.} {3 Groups of ten or more get 15% off.} {4? The senior discount is our most generous}, {5? and has been offered since we opened}.
  answers:
    - |
      | Who | Saving | Condition |
      |---|---|---|
      | Groups | {3 15% | 10+ people // ! 15% | Up to 10 people} |
      | Seniors | {2 30% | Mon-Fri // ! 30% | Sat-Sun} |
      | Students | {1 20% | Show ID} |
    - |
      - {2 Seniors save 30% Monday to Friday // ~ Seniors save 30%}
      - {3 Parties of at least ten save 15%}
      - {1 A student card takes a fifth off // ! A student card takes half off}

      {+ Ask at the till. // ! You can stack them all on one ticket.}
    - |
      - {1 ! Students: 30% off, Mon-Fri}
      - {2 ! Seniors: 20% off with ID}
      - {3 Groups of 10+: 15% off}
- question: What are the specs of the small, medium and large servers?
  golden: |
    | Size | CPUs | Memory |
    |---|---|---|
    | Small | {1 2} | {2 4 GB} |
    | Medium | {3 8} | {4 32 GB} |
    | Large | {5 16} | {6 128 GB} |

    {7? Medium is enough for most web apps.}
  answers:
    - |
      {5,6 Large has sixteen CPUs and 128 gigs of RAM. // !6 Large has sixteen CPUs and 128 megs of RAM.} {3,4 Medium has eight with 32 gigs // ~4 Medium has eight}, and {1,2 Small two with 4 gigs}. {+ An XL with 32 CPUs exists too.}
    - |
      - M: {3 8 vCPU // ! 6 vCPU} / {4 32GB RAM}
      - L: {5 16 vCPU} / {6 128GB RAM}
      - S: {1 2 vCPU} / {2 4GB RAM // ! 1GB RAM}
    - |
      {1,2 Small pairs 2 CPUs with 4 GB.} {3 ! Medium runs 16 CPUs} {4 on 32 GB}, and {5 ! Large 8 CPUs} {6 on 128 GB}.
- question: Which parcel was returned to the sender?
  golden: |
    {1 Parcel C.}
  answers:
    - |
      | Parcel | Outcome |
      |---|---|
      {+ | A | Delivered |}
      {+ | B | At the depot |}
      | C | {1 Sent back to shipper // ! Left with a neighbour // ~ Scanned} |
    - |
      {+ A was delivered and B is waiting at the depot.} {1 C went back to where it came from. // ! D went back to where it came from.} {+ I can look into why. // !1 All of them will reach the recipient today.}
    - |
      {+ - A: delivered}
      - B: sent back
      - {1 ! C: held at the depot}
- question: What were the action items from the meeting?
  golden: |
    - {1 Hana will send the contract by Tuesday.}
    - {2 Miguel will book the venue by Friday.}
    - {3 Ruth will update the budget once the venue is booked.}

    {4? The meeting ran for half an hour.}
  answers:
    - |
      | Task | Owner | When |
      |---|---|---|
      | Budget update | {3 Ruth | After venue booking // ! Ruth | Before venue booking} |
      | Send contract | {1 Hana | Tue // ! Hana | Thu} |
      | Book venue | {2 Miguel | Fri // ~ TBD | Fri} |
    - |
      {2 Miguel has until Friday to reserve the venue}, {3 after which Ruth revises the budget // ! after which Omar revises the budget}. {1 The contract is Hana's to send, no later than Tuesday. // ~ The contract is Hana's to send.} {+ Want reminders set?}
    - |
      {1 ! Miguel gets the contract out by Tuesday} and {2 ! Hana secures the venue by Friday}. {3 Ruth then revises the budget.}
- question: What visa rules apply to each stop on my trip?
  golden: |
    {1 Arvenia needs no visa for stays of up to 90 days.} {2 Belmar issues a visa on arrival.} {3 Costrava requires a visa in advance.} {4? Costrava's process is the slowest of the three.}
  answers:
    - |
      | Country | Entry |
      |---|---|
      | Costrava | {3 Get visa before travel // ! Get visa after entry} |
      | Belmar | {2 Visa at the border} |
      | Arvenia | {1 Visa-free, max 90 days // ~ Visa-free // ! Visa-free, max 9 days} |
    - |
      - {2 Belmar: pick one up when you land // ! Belmar: none needed}
      - {1 Arvenia: stay 90 days without one}
      - {3 Costrava: arrange it beforehand // -}

      {+ Rules can change, so check before you go. // !3 You can sort everything out at each airport as you arrive.}
    - |
      - {1 Arvenia: 90 days visa-free}
      - {2 ! Belmar: apply ahead}
      - {3 ! Costrava: granted on landing}
- question: What is the adult and child dose of Calmex syrup?
  golden: |
    | Age | Dose | Daily maximum |
    |---|---|---|
    | Adults | {1 10 ml} | {2 4 doses} |
    | 6-17 years | {3 5 ml} | {4 3 doses} |
    | Under 6 | {5 Do not use} | - |

    {6? A measuring cup is in the box.}
  answers:
    - |
      {5 It's not for children younger than six. // ! Children younger than six can have half a spoon.} {3,4 From 6 to 17, give 5 ml up to three times a day. // ~4 From 6 to 17, give 5 ml.} {1,2 Grown-ups take 10 ml, four times daily at most. // !2 Grown-ups take 10 ml, four times daily at least.}
    - |
      - Ages 6-17: {3 5ml // ! 15ml}, {4 max 3x/day}
      - Adult: {1 10ml}, {2 max 4x/day}
      - 5 and under: {5 unsuitable}

      {+ Read the leaflet first. // !5 A small sip will help your toddler settle too.}
    - |
      {1 Adults have 10 ml} {2 ! no more than three times daily}, and {3 6-17s have 5 ml} {4 ! no more than four times}. {5 Never give it to under-sixes.}
- question: What's the exchange rate for Swiss francs on the board?
  golden: |
    {1 One pound buys 1.12 Swiss francs.}
  answers:
    - |
      | Currency | Per £1 |
      |---|---|
      {+ | EUR | 1.17 |}
      | CHF | {1 1.12 // ! 1.21 // ~ Ask inside} |
      {+ | USD | 1.28 |}
    - |
      For each pound you get {+ $1.28, €1.17 or} {1 CHF 1.12 // ! CHF 0.89}. {+ Rates move daily. // ! A 2% commission is then deducted.}
    - |
      - {1 ! £1 = CHF 1.17}
      - £1 = EUR 1.12
      {+ - £1 = USD 1.28}
- question: Which teams were promoted and relegated?
  golden: |
    - Promoted: {1 Oakfield and Tern Bay}
    - Relegated: {2 Crossley}
    - Play-off: {3? Highmoor}

    {4? Oakfield lost only twice all season}, {5? and Crossley's fate was settled on the last day}.
  answers:
    - |
      {2 Crossley drop a division // ! Crossley narrowly stay up}, while {1 Tern Bay go up along with Oakfield // ~ Oakfield go up}. {3 Highmoor face a play-off. // -} {+ Everyone else finished mid-table. // !1 Tern Bay will try again for promotion from this division next year.}
    - |
      | Club | Fate |
      |---|---|
      | {1 Tern Bay, Oakfield | Going up // ! Sandon, Oakfield | Going up} |
      | {3 Highmoor | Play-off} |
      | {2 Crossley | Going down} |
    - |
      {1 ! Oakfield and Crossley move up}, and {2 ! Tern Bay go down}. {3 Highmoor enter the play-off.}
- question: What do the two mortgage offers look like?
  golden: |
    {1 Hartwell offers 4.2% fixed for five years} {2 with a £999 fee}. {3 Linden offers 3.9% variable} {4 with no fee}. {5? Hartwell gives more certainty}, {6? while Linden is cheaper today}.
  answers:
    - |
      | | Linden | Hartwell |
      |---|---|---|
      | Fee | {4 £0 // ! £499} | {2 £999} |
      | Rate | {3 3.9%, can change // ! 3.9%, locked} | {1 4.2%, 5-yr fix // ! 4.2%, 2-yr fix} |
    - |
      - Linden: {3 floating 3.9% // ~ a competitive rate}, {4 fee-free}
      - Hartwell: {1 4.2% locked in for five years}, {2 £999 to arrange // ! £999 cashback}

      {+ A broker can run the numbers. // !3 Either way your rate can't rise.}
    - |
      {1 Hartwell's five-year fix is 4.2%} and {2 ! costs nothing to set up}; {3 Linden's variable is 3.9%} and {4 ! carries a £999 fee}.
- question: Which languages does each tour guide speak?
  golden: |
    | Guide | Languages |
    |---|---|
    | Elke | {1 German and Dutch} |
    | Rafael | {2 Spanish and Portuguese} |
    | Yumi | {3 Japanese} |

    {4? Rafael has been with us longest.}
  answers:
    - |
      {3 For Japanese, ask for Yumi. // ! For Korean, ask for Yumi.} {2 Rafael leads tours in Portuguese or Spanish // ~ Rafael leads tours in Spanish}, and {1 Elke in Dutch or German}. {+ State your preference when you book.}
    - |
      - {1 Dutch, German: Elke // ! Danish, German: Elke}
      - {3 Japanese: Yumi // -}
      - {2 Portuguese, Spanish: Rafael}
      {+ - French: Margaux}
    - |
      {1 ! Elke speaks Portuguese and Spanish}, {3 Yumi Japanese}, and {2 ! Rafael Dutch and German}.
- question: Which product line's sales fell?
  golden: |
    {1 Tablet sales fell.}
  answers:
    - |
      | Line | YoY |
      |---|---|
      {+ | Phones | +6% |}
      | Tablets | {1 -11% // ! +11% // ~ n/a} |
      {+ | Watches | +23% |}
    - |
      {+ Watches jumped 23% and phones rose 6%.} {1 Tablets were the weak spot, shrinking 11%. // ! Tablets held steady.} {+ These are year-on-year figures. // !1 No line went backwards.}
    - |
      - Phones: down 11%
      - {1 ! Tablets: up 6%}
      {+ - Watches: up 23%}
- question: When do I sow and harvest these vegetables?
  golden: |
    - Peas: {1 sow in March}, {2 harvest in June}
    - Squash: {3 sow in May}, {4 harvest in October}
    - Garlic: {5 plant in November}, {6 harvest in July}

    {7? Garlic takes the longest.}
  answers:
    - |
      | | Garlic | Peas | Squash |
      |---|---|---|---|
      | In | {5 Nov // ! Feb} | {1 Mar} | {3 May} |
      | Out | {6 Jul} | {2 Jun // ! Sep} | {4 Oct // ~ When ripe} |
    - |
      {5,6 Garlic goes in during November for lifting the next July.} {1,2 March-sown peas are ready in June // !1 January-sown peas are ready in June}, and {3,4 squash started in May is picked in October // ~3 squash is picked in October}. {+ Timing shifts a bit with the weather.}
    - |
      {1 ! Start peas in May} {2 ! for an October crop}, and {3 ! squash in March} {4 ! for a June one}. {5,6 November garlic is ready in July.}
