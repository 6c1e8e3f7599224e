{-# LANGUAGE DataKinds #-}
{-# LANGUAGE DefaultSignatures #-}
{-# LANGUAGE FlexibleContexts #-}
{-# LANGUAGE FlexibleInstances #-}
{-# LANGUAGE ScopedTypeVariables #-}
{-# LANGUAGE TypeOperators #-}
{-# LANGUAGE UndecidableInstances #-}

-- | Haskell values as plain ones, by the rules of @snippets/plain.rs@.
--
-- The worker interprets this module beside the code that it runs. A call's expression can name
-- only what is exported here, which is why some of the library is too.
module Satsy.Plain
  ( Value
  , Plain (encode, decode)
  , calling
  , Generic
  , Bool
  , Char
  , Double
  , Either
  , Int
  , Integer
  , Map
  , Maybe
  , Set
  ) where

import Control.Applicative ((<|>))
import Control.Monad (guard)
import qualified Data.ByteString as Bytes
import qualified Data.ByteString.Lazy as LazyBytes
import Data.Foldable (toList)
import Data.Int (Int16, Int32, Int64, Int8)
import Data.IntMap (IntMap)
import qualified Data.IntMap as IntMap
import Data.IntSet (IntSet)
import qualified Data.IntSet as IntSet
import Data.List.NonEmpty (NonEmpty, nonEmpty)
import Data.Map (Map)
import qualified Data.Map as Map
import Data.Sequence (Seq)
import qualified Data.Sequence as Seq
import Data.Set (Set)
import qualified Data.Set as Set
import qualified Data.Text as Text
import Data.Text.Encoding (encodeUtf8)
import qualified Data.Text.Lazy as LazyText
import Data.Time.Calendar (Day)
import Data.Tree (Tree (Node))
import Data.Word (Word16, Word32, Word64, Word8)
import GHC.Float (castDoubleToWord64, castWord64ToDouble, double2Float)
import GHC.Generics
import Numeric (readHex, showHex)
import Numeric.Natural (Natural)
import Satsy.Value
import Text.Read (readMaybe)

class Function f where
  -- | 'Nothing' if the arguments do not fit.
  calling :: f -> [Value] -> Maybe Value

instance (Plain a, Function b) => Function (a -> b) where
  calling function (first : rest) = decode first >>= \argument -> calling (function argument) rest
  calling _ [] = Just (refusal "a result that is a function")

instance {-# OVERLAPPABLE #-} Plain a => Function a where
  calling result extra = encode result <$ guard (null extra)

class Plain a where
  encode :: a -> Value
  default encode :: Integral a => a -> Value
  encode = integer . toInteger

  decode :: Value -> Maybe a
  default decode :: Integral a => Value -> Maybe a
  decode value = do
    number <- integerOf value
    let narrowed = fromInteger number
    narrowed <$ guard (toInteger narrowed == number)

  encodeList :: [a] -> Value
  encodeList = list . map encode

  decodeList :: Value -> Maybe [a]
  decodeList value = itemsOf value >>= traverse decode

instance Plain Integer
instance Plain Int
instance Plain Int8
instance Plain Int16
instance Plain Int32
instance Plain Int64
instance Plain Word
instance Plain Word8
instance Plain Word16
instance Plain Word32
instance Plain Word64

instance Plain Natural where
  decode value = integerOf value >>= \number -> fromInteger number <$ guard (number >= 0)

instance Plain Bool where
  encode = truth
  decode (Node label _) = lookup label [("T", True), ("F", False)]

instance Plain Double where
  encode number = word ('f' : replicate (16 - length digits) '0' ++ digits)
    where
      digits = showHex (castDoubleToWord64 number) ""
  decode (Node ('f' : digits) _) | [(bits, "")] <- readHex digits = Just (castWord64ToDouble bits)
  decode value = fromInteger <$> integerOf value

instance Plain Float where
  encode number = encode (read (show number) :: Double)
  decode = fmap double2Float . decode

instance Plain Char where
  encode letter = text [letter]
  decode value = case textOf value of
    Just [letter] -> Just letter
    _ -> Nothing
  encodeList = text
  decodeList value = textOf value <|> (itemsOf value >>= traverse decode)

instance Plain a => Plain [a] where
  encode = encodeList
  decode = decodeList

instance Plain a => Plain (Maybe a) where
  encode = maybe nothing encode
  decode value = if value == nothing then Just Nothing else Just <$> decode value

instance Plain () where
  encode () = Node "t" []
  decode value = itemsOf value >>= guard . null

instance Plain Text.Text where
  encode = text . Text.unpack
  decode = fmap Text.pack . textOf

instance Plain LazyText.Text where
  encode = text . LazyText.unpack
  decode = fmap LazyText.pack . textOf

instance Plain Bytes.ByteString where
  encode = bytes
  decode value = encodeUtf8 <$> decode value <|> Bytes.pack <$> decode value

instance Plain LazyBytes.ByteString where
  encode = bytes . LazyBytes.toStrict
  decode = fmap LazyBytes.fromStrict . decode

instance Plain Day where
  encode = text . show
  decode value = textOf value >>= readMaybe

instance Plain a => Plain (NonEmpty a) where
  encode = list . map encode . toList
  decode value = decode value >>= nonEmpty

instance Plain a => Plain (Seq a) where
  encode = list . map encode . toList
  decode = fmap Seq.fromList . decode

instance (Ord a, Plain a) => Plain (Set a) where
  encode = Node "e" . map encode . toList
  decode = fmap Set.fromList . decode

instance Plain IntSet where
  encode = Node "e" . map encode . IntSet.toList
  decode = fmap IntSet.fromList . decode

instance (Ord k, Plain k, Plain a) => Plain (Map k a) where
  encode entries = mapping [(encode key, encode value) | (key, value) <- Map.toList entries]
  decode value = entriesOf value >>= fmap Map.fromList . traverse entry
    where
      entry (key, item) = (,) <$> decode key <*> decode item

instance Plain a => Plain (IntMap a) where
  encode = encode . Map.fromList . IntMap.toList
  decode = fmap (IntMap.fromList . Map.toList) . decode

instance Plain (a -> b) where
  encode _ = refusal "a result that holds a function"
  decode _ = Nothing

instance {-# OVERLAPPABLE #-} (Generic a, Shape (Rep a)) => Plain a where
  encode = encodeShape Only . from
  decode = fmap to . decodeShape Only

-- | Where a constructor stands among those of its type.
data Place = Only | Wrapper | Among
  deriving (Eq)

class Shape f where
  encodeShape :: Place -> f p -> Value
  decodeShape :: Place -> Value -> Maybe (f p)

instance Shape f => Shape (D1 ('MetaData name home package 'False) f) where
  encodeShape _ = encodeShape Only . unM1
  decodeShape _ = fmap M1 . decodeShape Only

instance Shape f => Shape (D1 ('MetaData name home package 'True) f) where
  encodeShape _ = encodeShape Wrapper . unM1
  decodeShape _ = fmap M1 . decodeShape Wrapper

instance (Shape f, Shape g) => Shape (f :+: g) where
  encodeShape _ (L1 value) = encodeShape Among value
  encodeShape _ (R1 value) = encodeShape Among value
  decodeShape _ value = L1 <$> decodeShape Among value <|> R1 <$> decodeShape Among value

instance (Constructor c, Fields f) => Shape (C1 c f) where
  encodeShape place constructor = case (names, encodeFields (unM1 constructor)) of
    ([], _) -> constructor `seq` name
    (_, values)
      | conIsRecord constructor && place /= Wrapper -> mapping (zip (map text names) values)
      | place == Among -> mapping [(name, gathered values)]
      | otherwise -> gathered values
    where
      name = text (conName constructor)
      names = labels (unM1 constructor)
      gathered [value] = value
      gathered values = Node "t" values

  decodeShape place value = do
    (fields, extra) <- parts >>= decodeFields
    M1 fields <$ guard (null extra)
    where
      constructor = undefined :: C1 c f ()
      name = text (conName constructor)
      names = labels (unM1 constructor)
      parts
        | null names = [] <$ guard (value == name)
        | conIsRecord constructor && place /= Wrapper = traverse (at . text) names
        | place == Among = at name >>= spread
        | otherwise = spread value
      at key = entriesOf value >>= lookup key
      spread whole = if length names == 1 then Just [whole] else itemsOf whole

class Fields f where
  -- | One for each field, which is empty outside a record. The argument is not looked at.
  labels :: f p -> [String]

  encodeFields :: f p -> [Value]

  -- | With the values that are left over.
  decodeFields :: [Value] -> Maybe (f p, [Value])

instance Fields U1 where
  labels _ = []
  encodeFields _ = []
  decodeFields values = Just (U1, values)

instance (Selector s, Plain a) => Fields (S1 s (K1 i a)) where
  labels field = [selName field]
  encodeFields field = [encode (unK1 (unM1 field))]
  decodeFields (first : rest) = (\field -> (M1 (K1 field), rest)) <$> decode first
  decodeFields [] = Nothing

instance (Fields f, Fields g) => Fields (f :*: g) where
  labels ~(left :*: right) = labels left ++ labels right
  encodeFields (left :*: right) = encodeFields left ++ encodeFields right
  decodeFields values = do
    (left, rest) <- decodeFields values
    (right, after) <- decodeFields rest
    Just (left :*: right, after)

integerOf :: Value -> Maybe Integer
integerOf (Node ('i' : digits) _) = readMaybe digits
integerOf _ = Nothing

itemsOf :: Value -> Maybe [Value]
itemsOf (Node "m" []) = Just []
itemsOf (Node kind items) | kind `elem` ["l", "t", "e"] = Just items
itemsOf value = map encode . Bytes.unpack <$> bytesOf value

mapping :: [(Value, Value)] -> Value
mapping entries = Node "m" (concat [[key, value] | (key, value) <- entries])

entriesOf :: Value -> Maybe [(Value, Value)]
entriesOf (Node "m" parts) = Just (pairs parts)
  where
    pairs (key : value : rest) = (key, value) : pairs rest
    pairs _ = []
entriesOf _ = Nothing
