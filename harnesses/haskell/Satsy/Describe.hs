-- | Declares the library's pure functions of plain values, as modules for the front end to read.
module Satsy.Describe (describe) where

import Data.Char (isAlpha, isAlphaNum, isUpper)
import Data.Function (on)
import Data.List (dropWhileEnd, groupBy, isInfixOf, isPrefixOf, isSuffixOf)
import Data.Maybe (catMaybes)
import GHC
import GHC.Core.Type (expandTypeSynonyms)
import GHC.Types.Name (getOccString)
import GHC.Utils.Outputable (Outputable, ppr, showSDocUnsafe)
import Satsy.Loading (attempt)

-- | Lists, characters and the Prelude are left to the models, which have nearly all of them.
modules :: [String]
modules = words
  "Data.Fixed Data.Map Data.Set Data.Text Data.Text.Encoding Data.Text.Read Data.Time.Calendar \
  \Data.Time.Calendar.Easter Data.Time.Calendar.MonthDay Data.Time.Calendar.OrdinalDate \
  \Data.Time.Calendar.WeekDate Data.Word Numeric System.FilePath"

-- | The types and classes that a signature may name.
plainNames :: [String]
plainNames = words
  "Bool ByteString Char Day Double Either Float Int Integer Map Maybe Ordering Set Text Word8 \
  \Word16 Word32 Word64 Eq Foldable Integral Num Ord Real RealFloat RealFrac Show"

-- | The described modules hide the models of the same names, so the types come from beneath those.
imports :: [String]
imports =
  ["import Satsy.Map (Map)", "import Satsy.Prim (Text)", "import Satsy.Set (Set)", "import Satsy.Sized"]

-- | The name and the source of each module that is installed.
describe :: Ghc [(FilePath, String)]
describe = catMaybes <$> traverse (attempt . describeModule) modules

describeModule :: String -> Ghc (FilePath, String)
describeModule name = do
  info <- findModule (mkModuleName name) Nothing >>= getModuleInfo
  things <- traverse lookupName (foldMap modInfoExports info)
  declarations <- sequence [declare function | Just (AnId function) <- things]
  let path = map (\c -> if c == '.' then '/' else c) name ++ ".hs"
  pure (path, unlines (("module " ++ name ++ " where") : imports ++ concat declarations))

declare :: Id -> Ghc [String]
declare function
  | isOffered name && isPlain signature = do
      summary <- either (const "") (foldMap (firstSentence . written) . fst) <$> getDocs (getName function)
      pure ["", "-- | " ++ summary, name ++ " :: " ++ concat signature, name ++ " = undefined"]
  | otherwise = pure []
  where
    name = getOccString function
    signature = tokens (written (expandTypeSynonyms (idType function)))

-- | Operators repeat named functions, and the rest trust their arguments or show a tree's shape.
isOffered :: String -> Bool
isOffered name = all isAlpha (take 1 name) && not (any (`isInfixOf` name) unsafe || name == "valid")
  where
    unsafe = ["Asc", "Desc", "showTree", "splitRoot", "#"]

-- | A function of at least one argument, none of which is a function.
isPlain :: [String] -> Bool
isPlain signature = all (`elem` plainNames) names && not (null arrows) && all (== 0) arrows
  where
    names = filter (any isUpper . take 1) signature
    depths = scanl (\depth token -> depth + fromEnum (token == "(") - fromEnum (token == ")")) 0 signature
    arrows = [depth | (depth, "-") <- zip depths signature]

-- | Names without their modules, and single characters. The leading forall is dropped.
tokens :: String -> [String]
tokens shown
  | "forall " `isPrefixOf` shown = tokens (unwords (drop 1 (dropWhile ((/= '.') . last) (words shown))))
  | otherwise = map unqualified (groupBy ((&&) `on` isInName) shown)
  where
    isInName c = isAlphaNum c || c `elem` "._'"
    unqualified = reverse . takeWhile (/= '.') . reverse

-- | On one line.
written :: Outputable a => a -> String
written = unwords . words . showSDocUnsafe . ppr

-- | Without Haddock's markup, or the cost that often comes first.
firstSentence :: String -> String
firstSentence = unwords . upToStop . dropWhile (not . isCapitalised) . map unmarked . words
  where
    unmarked = dropWhileEnd (== '/') . dropWhile (== '/') . filter (`notElem` "\"'@[]\\")
    isCapitalised word = any isUpper (take 1 word) && all isAlpha word
    upToStop (word : rest)
      | word `elem` [">", ">>>", "*"] = []
      | any (`isSuffixOf` word) [".", "?"] && not (any (`isSuffixOf` word) ["i.e.", "e.g."]) = [word]
      | otherwise = word : upToStop rest
    upToStop [] = []
