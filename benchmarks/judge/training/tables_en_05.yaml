- question: What are the museum's summer and winter hours?
  golden: |
    {1 From April to September the museum opens daily, 9 am to 6 pm.} {2 From October to March it opens at weekends only, 11 am to 4 pm.} {3? Mornings are the quietest time to come.}
  answers:
    - |
      | Season | Days | Hours |
      |---|---|---|
      | Oct-Mar | {2 Sat, Sun | 11:00-16:00 // ! Mon-Fri | 11:00-16:00} |
      | Apr-Sep | {1 Mon-Sun | 09:00-18:00 // ! Mon-Sat | 09:00-18:00} |
    - |
      - **Winter** {2 (Oct-Mar): 11-4, closed on weekdays // ~ (Oct-Mar): reduced hours}
      - **Summer** {1 (Apr-Sep): 9-6, seven days a week // ! (Jun-Aug): 9-6, seven days a week}

      {+ Allow about two hours. // !2 A Wednesday in January is a lovely time to look round.}
    - |
      Visit {2 ! any day from 9 to 6 between October and March}, or {1 ! on Saturdays and Sundays from 11 to 4 between April and September}.
- question: What do you charge for using the card abroad?
  golden: |
    | Use | Fee |
    |---|---|
    | Purchases in euros | {1 Free} |
    | Purchases in other currencies | {2 1.5%} |
    | Cash withdrawals | {3 €3 each} |

    {4? Paying by card in the euro area is therefore cheapest.}
  answers:
    - |
      {3 Every ATM visit costs €3. // ! ATM visits cost €3 a month in total.} {1 Spending in euros carries no charge}, but {2 we add 1.5% when you pay in any other currency // ! we give back 1.5% when you pay in any other currency // ~ other currencies attract a fee}.
    - |
      - Non-euro payments: {2 1.5% of the amount // ! 1.5% of your balance}
      - Taking out cash: {3 three euros a time}
      - EUR payments: {1 0% // ! 0.5%}

      {+ So the equivalent of €100 in dollars costs €1.50 extra. // !3 Cash machines won't cost you a cent.}
    - |
      {3 ! Getting cash is free}, {1 ! buying in euros costs €3 a go}, and {2 other currencies carry 1.5%}.
- question: Who is speaking at 2 pm?
  golden: |
    {1 Noor Farouk speaks at 2 pm.}
  answers:
    - |
      | Time | Speaker |
      |---|---|
      {+ | 11:00 | Greta Holm |}
      | 14:00 | {1 Noor Farouk // ! Elias Stone // ~ To be announced} |
      {+ | 16:00 | Ben Achebe |}
    - |
      {+ Greta Holm opens at eleven.} {1 The two o'clock session belongs to Noor Farouk. // ! The three o'clock session belongs to Noor Farouk.} {+ Ben Achebe closes the day at four.}
    - |
      {+ - Greta Holm, 11:00}
      - {1 ! Ben Achebe, 14:00}
      - Noor Farouk, 16:00
- question: What did I order and in what quantities?
  golden: |
    - {1 3 boxes of printer paper}
    - {2 12 blue pens}
    - {3 1 stapler}

    {4? The order was placed on Monday} {5? through the company account}.
  answers:
    - |
      | Qty | Product |
      |---|---|
      | {3 1 | Stapler // ! 1 | Hole punch} |
      | {1 3 | Printer paper (box) // ! 3 | Printer paper (pallet)} |
      | {2 12 | Pen, blue // ! 12 | Pen, red} |
    - |
      You bought {2 a dozen blue pens // ~ some pens}, {3 a single stapler} and {1 three boxes of paper for the printer}. {4 That was on Monday. // -} {+ Shall I email you a copy? // ! A free desk tidy comes with it.}
    - |
      Your order is for {1 ! a dozen boxes of printer paper}, {3 a stapler} and {2 ! three blue pens}.
- question: How do the two job offers compare?
  golden: |
    {1 Norvik pays $95,000} and {2 is fully remote}, but {3 offers no bonus}. {4 Pallas pays $88,000} {5 plus a 10% bonus} and {6 requires three office days a week}. {7? The totals end up close.}
  answers:
    - |
      | | Pallas | Norvik |
      |---|---|---|
      | Base | {4 $88K} | {1 $95K // ! $85K} |
      | Bonus | {5 10%} | {3 None // ! 5%} |
      | Location | {6 On site 3 days/wk // ! On site 3 days/month} | {2 100% from home} |
    - |
      - **Pallas**: {4,5 $88k with 10% on top // !5 $88k including a 10% bonus}; {6 hybrid, in three days weekly // ~ hybrid}
      - **Norvik**: {1,3 a flat $95k, nothing extra}; {2 no office attendance}

      {+ With the bonus Pallas comes to $96.8k. // !2 Both would have you commuting.}
    - |
      {1,3 Norvik offers $95K without a bonus} and {2 ! wants you in three days a week}. {4,5 Pallas offers $88K and a 10% bonus}, {6 ! working wholly from home}.
- question: How long do these foods keep in the fridge?
  golden: |
    | Food | Keeps for |
    |---|---|
    | Raw chicken | {1 2 days} |
    | Cooked stew | {2 4 days} |
    | Hard cheese | {3 4 weeks} |

    {4? Raw meat spoils first} {5? because bacteria grow on it quickly}.
  answers:
    - |
      {3 Hard cheese is good for 28 days // ! Soft cheese is good for 28 days}, {2 leftover stew for four days // ~ leftover stew for a while} and {1 uncooked chicken for just 48 hours}. {+ If in doubt, throw it out. // !1 Chicken bought on Monday will be perfect for Saturday's roast.}
    - |
      - {2 Four days: stew, once cooked}
      - {1 Two days: raw chicken // ! Two weeks: raw chicken}
      {+ - One week: opened milk}
      - {3 About a month: hard cheese // -}
    - |
      Use {2 ! the cooked stew within two days}, {1 ! the raw chicken within four}, and {3 the hard cheese within four weeks}.
- question: Which service is currently down?
  golden: |
    {1 Payments is down.}
  answers:
    - |
      | Service | Status |
      |---|---|
      {+ | Login | Operational |}
      | Payments | {1 Outage // Unavailable // ! Operational} |
      {+ | Search | Operational |}
    - |
      {+ - Search: up}
      {+ - Login: up}
      - {1 Payments: offline // ! Payments: back online // ~ Payments: status not shown}

      {+ Check the status page for updates. // !1 Everything is running normally.}
    - |
      {1 ! Payments is working fine, but Search is offline.} {+ Login is healthy.}
- question: What do the loyalty tiers need and give?
  golden: |
    - Silver: {1 10 nights a year}, {2 late checkout}
    - Gold: {3 25 nights a year}, {4 free breakfast}
    - Platinum: {5 50 nights a year}, {6 suite upgrades}

    {7? Most members reach Silver in their first year.}
  answers:
    - |
      | Perk | Tier | Nights/yr |
      |---|---|---|
      | {6 Upgrade to a suite // ! Airport transfer} | Platinum | {5 50} |
      | {4 Breakfast on us // ! Half-price breakfast} | Gold | {3 25} |
      | {2 Later departure // ! Early check-in} | Silver | {1 10} |
    - |
      {1,2 Ten nights in a year earns Silver, which lets you check out late.} {3,4 At 25 you're Gold and breakfast is complimentary // ~4 At 25 you're Gold and get more perks}; {5,6 at 50, Platinum moves you up to suites // !5 at 80, Platinum moves you up to suites}. {+ Track your nights in the app. // ! Once earned, a tier is yours for life.}
    - |
      {1 Silver takes 10 nights annually} and {2 ! brings complimentary breakfast}. {3 Gold takes 25} and {4 ! unlocks late checkout}. {5,6 Platinum, at 50, gets you suite upgrades.}
- question: How did visits from each traffic source change last month?
  golden: |
    {1 Search traffic rose 18%}, {2 social fell 7%} and {3 email doubled}. {4? The email jump followed the new newsletter.} {5? Overall it was a good month for the site.}
  answers:
    - |
      | Source | MoM |
      |---|---|
      | Email | {3 +100% // ! +50% // 2x} |
      | Social | {2 -7% // ! +7%} |
      | Search | {1 +18%} |
      {+ | Direct | +1% |}
    - |
      - {2 Social: down seven percent // ~ Social: changed a little}
      - {3 Email: twice as many visits // ! Email: half as many visits}
      - {1 Search: up eighteen percent}

      {4 The newsletter launch explains the email surge. // -} {+ Email grew fastest. // !2 Every channel gained.}
    - |
      - {3 Email: 2x}
      - {2 ! Social: 18% higher}
      - {1 ! Search: 7% lower}
- question: What are the age and height rules for the rides?
  golden: |
    | Ride | Rule |
    |---|---|
    | Thunder Loop | {1 At least 140 cm tall} |
    | River Rapids | {2 Under-8s must ride with an adult} |
    | Mini Carousel | {3 No taller than 120 cm} |

    {4? Measuring posts stand at the entrance.}
  answers:
    - |
      {3 The carousel is for riders up to 1.2 m // ! The carousel is for riders from 1.2 m}, and {1 anyone shorter than 1.4 m is turned away from Thunder Loop}. {2 On the Rapids, children aged seven or less need a grown-up along. // ! On the Rapids, children aged seven or less are banned.}
    - |
      - River Rapids: {2 adult required below age 8 // ! adult optional below age 8 // ~ an age rule applies}
      - Mini Carousel: {3 max. 120 cm}
      - Thunder Loop: {1 140 cm+ // ! max. 140 cm}

      {+ Staff may measure your child. // !1 Smaller kids can join you on the Loop if they sit beside you.}
    - |
      {1 ! Thunder Loop has a 120 cm ceiling}, {3 ! the Mini Carousel a 140 cm minimum}, and {2 River Rapids needs an adult with anyone under eight}.
- question: Which invoice is overdue?
  golden: |
    {1 INV-302 is overdue.}
  answers:
    - |
      | Invoice | Amount | State |
      |---|---|---|
      {+ | INV-301 | $640 | Paid |}
      | INV-302 | $1,150 | {1 Past due // ! Settled // ! Not yet due} |
      {+ | INV-303 | $275 | Due next month |}
    - |
      {+ INV-301 has been paid, and INV-303 isn't due yet.} {1 You've missed the payment date on INV-302. // ! You've missed the payment date on INV-320. // ~ INV-302 is for consulting.} {+ I can resend it if that helps. // ! A $50 penalty has been added.}
    - |
      {+ - INV-301: paid}
      - {1 ! INV-302: due next month}
      - INV-303: late
- question: Where do we stay on each leg of the tour?
  golden: |
    - Days 1-2: {1 a hotel in Porto}
    - Days 3-4: {2 a farmhouse in the Douro Valley}
    - Day 5: {3 a guesthouse in Coimbra}

    {4? The farmhouse is most guests' favourite.}
  answers:
    - |
      {1 You spend the first two days at a Porto hotel // ! You spend the first two days at a Faro hotel}, {2 the next two on a Douro Valley farm // ! the next two on a Douro river boat // ~ the next two in the countryside} and {3 the fifth at a Coimbra guesthouse}. {+ Pack comfortable shoes. // ! Spa treatments are included at each stop.}
    - |
      | Place | Lodging | Days |
      |---|---|---|
      | {3 Coimbra | Guesthouse | 5 // ! Coimbra | Campsite | 5} |
      | {2 Douro | Farmhouse | 3, 4} |
      | {1 Porto | Hotel | 1, 2} |
    - |
      {1 ! The trip opens with two days at a Douro Valley farmhouse}, {2 ! moves to a Porto hotel for days three and four}, and {3 reaches a guesthouse in Coimbra on day five}.
