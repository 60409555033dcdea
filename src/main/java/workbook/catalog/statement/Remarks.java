package workbook.catalog.statement;

import java.util.regex.Pattern;

/** Tells the clauses that limit no input: they explain it, permit something, or are about the result. */
final class Remarks {
    private static final Pattern OF_THE_RESULT = Pattern.compile("return|리턴|반환|정답|결[과괏] ?값|출력|\\banswer\\b");
    private static final Pattern PERMITS = Pattern.compile(
            "수도? 있|상관 ?없|정해져 ?있지 않|않으셔도|않아도|추가 ?제한|\\b(may|can|could)\\b(?! assume| reach| directly)|is an integer$");
    private static final Pattern PROMISES = Pattern.compile(
            "항상|반드시|적어도|보장|경우만|입력만|만 주어|주어지지|없|않|이상|이하|미만|형식|형태|중 하나|까지|한정|한 ?번씩|길이 ?\\d|순으로 정렬|\\d ?~ ?\\d|guarantee|generated");
    private static final Pattern EXPLAINS = Pattern.compile(
            "의미|나타[내냅낸]|뜻|표현|표시|설명|[담적써][겨혀긴]|들어 ?있|가정|간주|구[분별]합|[을를] ?(판단|처리|무시|취급)|다음과 같|아래와 같|주어[집진]|입니다$|이다$|배열이[며고]$|^예를|^예[:)]|:$");

    private Remarks() {}

    static boolean isOfTheResult(Clause clause) {
        return clause.has(OF_THE_RESULT);
    }

    static boolean isRemark(Clause clause) {
        if (clause.has(PERMITS)) {
            return !clause.text().matches(".*(만 주어|경우만|입력만|형태로 주어|이상|이하).*");
        }
        return isOfTheResult(clause)
                ? !clause.text().matches(".*(주어[집지진]|보장|guarantee|generated|fit|exists?|unique).*")
                : !clause.isComparison() && clause.has(EXPLAINS) && !clause.has(PROMISES);
    }

    static boolean onlyPermits(Clause clause) {
        return clause.has(PERMITS) && !clause.text().matches(".*(이상|이하).*") && !clause.has(ListSentences.CONNECTED);
    }
}
