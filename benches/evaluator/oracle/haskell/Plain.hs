{-# LANGUAGE FlexibleInstances #-}

-- | The values that satsy's command line can take and give.
module Plain (Plain (..), Value (..), json, literal, pick, tagged) where

import Data.Bifunctor (bimap)
import Data.Int (Int16, Int32, Int64, Int8)
import Data.List (intercalate)
import qualified Data.Map as Map
import qualified Data.Set as Set
import qualified Data.Text as Text
import Data.Word (Word16, Word32, Word64, Word8)
import Text.Printf (printf)

data Value
  = -- | Spelt alike in JSON and on the command line.
    Atom String
  | Text String
  | List [Value]
  | Tuple [Value]
  | Set [Value]
  | Map [(Value, Value)]

class Plain a where
  -- | Does not look at its argument. The other methods are used only if it holds.
  isPlain :: a -> Bool
  isPlain _ = True

  value :: a -> Value

  values :: [a] -> Value
  values = List . map value

  -- | A small value, from an endless supply of random numbers.
  draw :: [Int] -> a

instance {-# OVERLAPPABLE #-} Plain a where
  isPlain _ = False
  value _ = error "no plain value"
  draw _ = error "no plain value"

pick :: [a] -> [Int] -> a
pick choices dice = choices !! (head dice `mod` length choices)

-- | Two supplies from one.
halves :: [Int] -> ([Int], [Int])
halves dice = (alternate (drop 1 dice), alternate (drop 2 dice))
  where
    alternate rest = head rest : alternate (drop 2 rest)

integer :: Integral a => a -> Value
integer = Atom . show . toInteger

small :: Num a => [Int] -> a
small = fromInteger . pick ([-1 .. 9] ++ [12, 28, 100])

instance Plain Integer where {value = integer; draw = small}
instance Plain Int where {value = integer; draw = small}
instance Plain Int8 where {value = integer; draw = small}
instance Plain Int16 where {value = integer; draw = small}
instance Plain Int32 where {value = integer; draw = small}
instance Plain Int64 where {value = integer; draw = small}
instance Plain Word where {value = integer; draw = small}
instance Plain Word8 where {value = integer; draw = small}
instance Plain Word16 where {value = integer; draw = small}
instance Plain Word32 where {value = integer; draw = small}
instance Plain Word64 where {value = integer; draw = small}

instance Plain Double where
  value x
    | isNaN x || isInfinite x = Text (show x)
    | otherwise = Atom (show x)
  draw dice = small dice / 4

instance Plain Float where
  value = value . (read :: String -> Double) . show
  draw dice = small dice / 4

instance Plain Bool where
  value x = Atom (if x then "true" else "false")
  draw = pick [False, True]

instance Plain Ordering where
  value = Text . show
  draw = pick [LT, EQ, GT]

instance Plain Char where
  value c = Text [c]
  values = Text
  draw = pick "aabcdeACGT 0129 ,-\n"

instance Plain Text.Text where
  value = Text . Text.unpack
  draw = Text.pack . draw

instance Plain () where
  value () = Tuple []
  draw _ = ()

instance Plain a => Plain [a] where
  isPlain = isPlain . head
  value = values
  draw dice = take (pick [0 .. 6] dice) [draw (fst (halves rest)) | rest <- iterate (drop 17) dice]

instance Plain a => Plain (Maybe a) where
  isPlain = isPlain . foldr (:) []
  value = maybe (Atom "null") value
  draw dice = pick [const Nothing, Just, Just] dice (draw (tail dice))

instance (Plain a, Plain b) => Plain (Either a b) where
  isPlain x = isPlain (either id undefined x) && isPlain (either undefined id x)
  value = either (tagged "Left" . pure . value) (tagged "Right" . pure . value)
  draw dice = pick [Left (draw (tail dice)), Right (draw (tail dice))] dice

instance (Plain a, Plain b) => Plain (a, b) where
  isPlain ~(a, b) = isPlain a && isPlain b
  value (a, b) = Tuple [value a, value b]
  draw = bimap draw draw . halves

instance (Plain a, Plain b, Plain c) => Plain (a, b, c) where
  isPlain ~(a, b, c) = isPlain (a, (b, c))
  value (a, b, c) = Tuple [value a, value b, value c]
  draw dice = let (a, (b, c)) = draw dice in (a, b, c)

instance (Plain a, Ord a) => Plain (Set.Set a) where
  isPlain = isPlain . Set.toList
  value = Set . map value . Set.toList
  draw = Set.fromList . draw

instance (Plain k, Ord k, Plain a) => Plain (Map.Map k a) where
  isPlain = isPlain . Map.toList
  value = Map . map (bimap value value) . Map.toList
  draw = Map.fromList . draw

-- | One of several constructors of a type, with its fields.
tagged :: String -> [Value] -> Value
tagged name [] = Text name
tagged name [field] = Map [(Text name, field)]
tagged name fields = Map [(Text name, Tuple fields)]

enclosed :: String -> String -> [String] -> String
enclosed open close parts = open ++ intercalate ", " parts ++ close

-- | As satsy prints it. A set is marked, as its order is free.
json :: Value -> String
json (Atom spelt) = spelt
json (Text text) = '"' : concatMap escaped text ++ "\""
  where
    escaped c
      | c < ' ' || c `elem` "\"\\" = printf "\\u%04x" (fromEnum c)
      | otherwise = [c]
json (List items) = enclosed "[" "]" (map json items)
json (Tuple items) = json (List items)
json (Set items) = json (Map [(Text "in any order", List items)])
json (Map entries) = enclosed "{" "}" [json (asText key) ++ ": " ++ json x | (key, x) <- entries]
  where
    asText key@(Text _) = key
    asText key = Text (filter (/= ' ') (json key))

-- | As it is typed on satsy's command line.
literal :: Value -> String
literal (List items) = enclosed "[" "]" (map literal items)
literal (Tuple items) = enclosed "(" ")" (map literal items)
literal (Set items) = "Set.fromList " ++ literal (List items)
literal (Map entries) = enclosed "{" "}" [literal key ++ ": " ++ literal x | (key, x) <- entries]
literal scalar = json scalar
